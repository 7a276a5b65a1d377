templates: ./templates
