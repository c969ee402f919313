// A scene's overview, mask and crops. Each is decoded when it is first drawn.
"use strict";
const [CLEAR, NO_DATA, CLOUD, LAND, OUTSIDE] = [0, 1, 2, 3, 4]; // The mask values of shipscan_scenes.masking.
const LAND_RGB = [238, 232, 216];
const CLOUD_RGB = [255, 255, 255];
const WATER_COLOUR = "#27465c";

class EmbeddedImage {
  constructor(format, base64) {
    this.element = new Image();
    this.isSettled = false; // True once decoding has succeeded or failed.
    this.settled = new Promise((resolve) => {
      this.element.onload = this.element.onerror = () => {
        this.isSettled = true;
        resolve();
      };
    });
    this.element.src = `data:image/${format};base64,${base64}`;
  }

  /** Returns whether decoding is still in progress. If so, an "imageload" event is dispatched when it ends. */
  checkPending() {
    if (!this.isSettled) this.settled.then(() => dispatchEvent(new Event("imageload")));
    return !this.isSettled;
  }

  get isValid() { return this.isSettled && this.element.naturalWidth > 0; }
}

/** Returns the scene's embedded images, or null if the page omits them or is still loading. */
function getAttachment(scene) {
  if (document.readyState === "loading") return null;
  if (scene.attachment === undefined) {
    const element = getElement(`scene-${scene.index}`);
    scene.attachment = element && JSON.parse(element.textContent);
    if (scene.attachment?.lattice) scene.mesh = buildMesh(scene, scene.attachment.lattice);
    scene.crops = new Map(scene.attachment?.crops?.map(([id, base64, width, height]) => [id, { base64, width, height }]));
  }
  return scene.attachment;
}

function getOverview(scene) {
  const attachment = getAttachment(scene);
  if (attachment?.overview) attachment.overviewImage ??= new EmbeddedImage("jpeg", attachment.overview);
  return attachment?.overviewImage;
}

function getCrop(row) {
  const crop = getAttachment(row.source) && row.source.crops.get(row.cropKey);
  if (crop) crop.image ??= new EmbeddedImage("jpeg", crop.base64);
  return crop;
}

/** Returns the RGBA values of a `width` x `height` canvas on which `image` is drawn at `drawnSize`. */
function readPixels(image, width, height, drawnSize = [width, height]) {
  const [, context] = createCanvas(width, height, { willReadFrequently: true });
  context.drawImage(image, 0, 0, ...drawnSize);
  return context.getImageData(0, 0, width, height).data;
}

function imageDataToCanvas(imageData) {
  const [canvas, context] = createCanvas(imageData.width, imageData.height);
  context.putImageData(imageData, 0, 0);
  return canvas;
}

/** Returns canvases with one pixel per mask cell: the `ground` and `cloud` stencils, and the `tint` for land and cloud. */
function buildStencils({ maskSize, maskImage, overviewImage }) {
  const { width, height } = maskImage.element;
  const states = readPixels(maskImage.element, width, height);
  const overview = overviewImage?.isValid && readPixels(overviewImage.element, width, height, maskSize);
  const [ground, cloud, tint] = [0, 1, 2].map(() => new ImageData(width, height));
  let hasCloud = false;
  for (let offset = 0; offset < states.length; offset += 4) {
    const state = states[offset];
    if (state === NO_DATA || state === OUTSIDE) continue;
    (state === CLOUD ? cloud : ground).data[offset + 3] = 255;
    hasCloud ||= state === CLOUD;
    if (state === CLEAR) continue;
    // A fully masked tile is never read, and is black in the overview.
    const isUnread = !overview || overview[offset] + overview[offset + 1] + overview[offset + 2] < 6;
    tint.data.set(state === CLOUD ? CLOUD_RGB : LAND_RGB, offset);
    tint.data[offset + 3] = isUnread ? 255 : state === CLOUD ? 215 : 120;
  }
  return { ground: imageDataToCanvas(ground), cloud: hasCloud && imageDataToCanvas(cloud), tint: imageDataToCanvas(tint) };
}

/** Returns a canvas with the tinted overview, transparent outside `stencil`. */
function composeLayer({ maskSize, overviewImage }, tint, stencil, [width, height]) {
  const [canvas, context] = createCanvas(width, height);
  context.fillStyle = WATER_COLOUR;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  if (overviewImage?.isValid) context.drawImage(overviewImage.element, 0, 0, width, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(tint, 0, 0, ...maskSize, 0, 0, width, height);
  context.globalCompositeOperation = "destination-in";
  context.drawImage(stencil, 0, 0, ...maskSize, 0, 0, width, height);
  return canvas;
}

/** Returns the scene's cached `ground` and `cloud` layers, about `side` pixels wide, or null until they are decoded. */
function getLayers(scene, side) {
  const attachment = getAttachment(scene);
  attachment.maskImage ??= new EmbeddedImage("png", attachment.mask);
  const { maskImage, maskSize } = attachment;
  const overviewImage = getOverview(scene);
  if (maskImage.checkPending() || overviewImage?.checkPending() || !maskImage.isValid) return null;
  const { width, height } = overviewImage?.isValid ? overviewImage.element : { width: 4 * maskSize[0], height: 4 * maskSize[1] };
  const scale = Math.min(1, 2 ** Math.ceil(Math.log2(side / Math.max(width, height))));
  const isCached = scene.layers?.scale >= scale && scene.layers.scale <= 2 * scale;
  if (!isCached) {
    const size = [width, height].map((length) => Math.ceil(length * scale));
    const stencils = buildStencils(attachment);
    const [ground, cloud] = [stencils.ground, stencils.cloud].map((stencil) => stencil && composeLayer(attachment, stencils.tint, stencil, size));
    scene.layers = { scale, ground, cloud, pixelCount: size[0] * size[1] * (cloud ? 2 : 1) };
  }
  return scene.layers;
}

/** Multiplies each pixel's difference from the sea's colour by `gain`. That colour is the median at the canvas's centre. */
function stretchContrast(context, gain) {
  const { width, height } = context.canvas;
  const sampleSide = Math.ceil(Math.min(width, height) / 4);
  const sample = context.getImageData((width - sampleSide) / 2, (height - sampleSide) / 2, sampleSide, sampleSide).data;
  const imageData = context.getImageData(0, 0, width, height);
  const pixels = imageData.data;
  for (const channel of [0, 1, 2]) {
    const values = sample.filter((_, offset) => offset % 4 === channel).sort();
    const median = values[values.length >> 1];
    for (let offset = channel; offset < pixels.length; offset += 4) pixels[offset] = median + (pixels[offset] - median) * gain;
  }
  context.putImageData(imageData, 0, 0);
}
