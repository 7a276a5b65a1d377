// What opencode replaces, in a command and in a skill that is called as one.

export const OPENCODE_PLACEHOLDER = /\$(?:\d+|ARGUMENTS)/g;
export const OPENCODE_SHELL = /!`([^`]+)`/dg;
