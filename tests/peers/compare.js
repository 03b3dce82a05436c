// Run by ./compare, with the path of Puddle as its argument.
const { execFileSync, spawn } = require("child_process");
const { once } = require("events");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { pathToFileURL } = require("url");
const versions = require("./package.json").dependencies;

// A title, the peer's case in page.js, and ours in `puddle bench`.
const ROWS = [
  ["Shockwave, one", "shockwave1", "ripple1"],
  ["Shockwave, eight", "shockwave8", "ripple8"],
  ["Displacement", "displacement", "noise"],
  ["AdvancedBloom", "bloom", "bloom"],
  ["jquery.ripples", "ripples", "ripple"],
];

const puddle = (...words) => execFileSync(process.argv[2], words, { stdio: ["ignore", "pipe", "inherit"] });

// The DevTools protocol, on the pipes that --remote-debugging-pipe opens.
function devTools(browser) {
  const waiting = new Map();
  let [unread, lastId] = ["", 0];
  browser.stdio[4].on("data", (chunk) => {
    const texts = (unread + chunk).split("\0");
    unread = texts.pop();
    for (const message of texts.map((text) => JSON.parse(text))) {
      const key = message.id || message.method;
      if (waiting.has(key)) waiting.get(key)(message);
    }
  });
  const next = (key) => new Promise((resolve) => waiting.set(key, resolve));
  const send = async (method, params, sessionId) => {
    browser.stdio[3].write(JSON.stringify({ id: ++lastId, method, params, sessionId }) + "\0");
    const { result, error } = await next(lastId);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
  return { send, next };
}

async function evaluateInPage(expression, folder) {
  const flags = [
    ["--headless", "--use-angle=gl", "--ignore-gpu-blocklist", "--enable-gpu", "--remote-debugging-pipe"],
    ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"],
    ["--disable-quic", "--disable-dev-shm-usage", `--user-data-dir=${folder}/profile`],
    process.getuid() === 0 ? ["--no-sandbox"] : [],
  ];
  const browser = spawn("chromium", flags.flat(), { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const { send, next } = devTools(browser);
  try {
    const { targetId } = await send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
    await send("Page.enable", {}, sessionId);
    const url = pathToFileURL(path.join(__dirname, "page.html")).href;
    await Promise.all([next("Page.loadEventFired"), send("Page.navigate", { url }, sessionId)]);
    const reply = await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }, sessionId);
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  } finally {
    send("Browser.close");
    await once(browser, "close");
  }
}

function printTable(ours, theirs) {
  const lines = ["| peer | its ms | Puddle's case | its ms | peer / Puddle |", "|---|--:|---|--:|--:|"];
  for (const [title, peer, name] of ROWS) {
    const [net, own] = [theirs.ms[peer] - theirs.ms.scene, ours.cases[name].ms];
    lines.push(`| ${title} | ${net.toFixed(1)} | \`${name}\` | ${own.toFixed(1)} | ${(net / own).toFixed(2)} |`);
  }
  lines.push(
    "",
    `Medians at 1280x720. The ${theirs.ms.scene.toFixed(1)} ms that Pixi takes to draw the picture alone is`,
    `taken off every peer. Nothing is taken off Puddle, whose \`copy\` took ${ours.cases.copy.ms.toFixed(1)} ms.`,
    `Puddle ran on ${ours.renderer}, and Chromium on ${theirs.renderer}.`,
    `Versions: ${Object.entries(versions).map((pair) => pair.join(" ")).join(", ")}.`,
  );
  console.log(lines.join("\n"));
}

async function main(folder) {
  const dataUrl = (...command) => {
    const file = path.join(folder, `${command[0]}.png`);
    puddle(...command, "-o", file);
    return `data:image/png;base64,${fs.readFileSync(file, "base64")}`;
  };
  const picture = dataUrl("render", "--image", "builtin:pond", "--effect", "none", "--size", "1280x720");
  const noise = dataUrl("bake", "noise", "--set", "noise.octaves=4");
  const theirs = await evaluateInPage(`timePeers("${picture}", "${noise}")`, folder);
  const cases = ROWS.flatMap(([, , name]) => ["--case", name]);
  const ours = JSON.parse(puddle("bench", "--size", "1280x720", "--json", ...cases));
  if (![ours, theirs].every(({ renderer }) => renderer.includes("llvmpipe"))) {
    throw new Error(`both must run on llvmpipe, not on ${ours.renderer} and ${theirs.renderer}`);
  }
  printTable(ours, theirs);
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "puddle-peers-"));
main(folder).finally(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));
