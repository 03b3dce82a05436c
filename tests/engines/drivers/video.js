// The source is the page's video.
demo.then((puddle) => {
  puddle.source = document.querySelector("video");
  puddle.update(0.6);
  puddle.draw();
  puddle.source.addEventListener("loadeddata", () => puddle.draw());
});
