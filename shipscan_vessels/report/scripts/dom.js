// DOM helpers. Text enters the page only as text nodes, never as markup.
"use strict";
const getElement = (id) => document.getElementById(id);

/** Falsy `children` are skipped. */
function createElement(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function createButton(className, onclick, ...children) {
  return Object.assign(createElement("button", className, ...children), { type: "button", onclick });
}

/** Returns a detached canvas and its 2D context. */
function createCanvas(width, height, contextOptions) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return [canvas, canvas.getContext("2d", contextOptions)];
}
