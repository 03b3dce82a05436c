// The source is the page's video.
demo.then(async (puddle) => {
  puddle.source = document.querySelector("video");
  puddle.update(0.6);
  puddle.draw();
  // The screenshot is taken when the page has loaded, and a loading image holds that back.
  for (let i = 0; puddle.source.readyState < HTMLMediaElement.HAVE_CURRENT_DATA; ++i) {
    await new Promise((onerror) => Object.assign(new Image(), { onerror, src: `missing-${i}.png` }));
  }
  puddle.draw();
});
