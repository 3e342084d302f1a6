// What the drag frame is compared with. Both functions run in the page, and set the `window.step` that is timed.

/** A softmax raster as one would first write it. Returns the posterior at one pixel, to be checked. */
export function plainRaster({ scenario, width, height }) {
  const classes = scenario.classes.map(({ prior, likelihood: { mean, cov } }, index) => {
    const det = cov[0][0] * cov[1][1] - cov[0][1] ** 2;
    const [a, b, c] = [-cov[1][1] / det / 2, cov[0][1] / det, -cov[0][0] / det / 2];
    const [red, green, blue] = [67, 151, 211].map((step) => (step * (index + 1)) % 256);
    return { x: mean[0], y: mean[1], a, b, c, constant: Math.log(prior) - Math.log(det) / 2, red, green, blue };
  });
  const context = Object.assign(document.querySelector("canvas"), { width, height }).getContext("2d");
  const image = context.createImageData(width, height);
  const weights = new Float64Array(classes.length);

  /** Leaves each class's weight in `weights`, and returns their sum. */
  function weigh(x, y) {
    let largest = -Infinity;
    for (let j = 0; j < classes.length; j++) {
      const { x: meanX, y: meanY, a, b, c, constant } = classes[j];
      weights[j] = a * (x - meanX) ** 2 + b * (x - meanX) * (y - meanY) + c * (y - meanY) ** 2 + constant;
      if (weights[j] > largest) largest = weights[j];
    }
    let sum = 0;
    for (let j = 0; j < classes.length; j++) {
      weights[j] = Math.exp(weights[j] - largest);
      sum += weights[j];
    }
    return sum;
  }

  function paint(offset, sum) {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let j = 0; j < classes.length; j++) {
      red += weights[j] * classes[j].red;
      green += weights[j] * classes[j].green;
      blue += weights[j] * classes[j].blue;
    }
    image.data[offset] = red / sum;
    image.data[offset + 1] = green / sum;
    image.data[offset + 2] = blue / sum;
    image.data[offset + 3] = 255;
  }

  window.step = () => {
    classes[0].x += 0.01;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        paint(4 * (row * width + column), weigh((12 * column) / width - 6, 4.5 - (9 * row) / height));
      }
    }
    context.putImageData(image, 0, 0);
  };
  const sum = weigh(0.3, -0.2);
  return { at: [0.3, -0.2], posterior: Array.from(weights, (weight) => weight / sum) };
}

/** Plotly is handed its values, so only its drawing is timed. */
export async function plotlyContour(grids) {
  const plot = document.querySelector("div");
  await window.Plotly.newPlot(plot, [{ type: "contour", z: grids[0] }], { width: 800, height: 600 });
  window.step = (index) => window.Plotly.restyle(plot, { z: [grids[(index + 1) % grids.length]] });
}
