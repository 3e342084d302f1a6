/** Bytes of wasm memory and of the JavaScript heap, DOM nodes and event listeners that survive a collection. */
export async function memoryInUse(page) {
  const browser = await page.context().newCDPSession(page);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
  await page.requestGC();
  await page.requestGC();
  const { result } = await browser.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  const { objects } = await browser.send("Runtime.queryObjects", { prototypeObjectId: result.objectId });
  const wasm = await browser.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }",
  });
  const { usedSize } = await browser.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
  await browser.detach();
  return { wasm: wasm.result.value, heap: usedSize, nodes, listeners: jsEventListeners };
}
