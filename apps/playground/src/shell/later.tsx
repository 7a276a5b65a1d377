export const NOT_LOADED = "That part of the page did not load. Check the connection, and reload.";
