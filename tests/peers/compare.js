// Run by ./compare, with the path of Puddle as its argument.
const { execFileSync, spawn } = require("child_process");
const { once } = require("events");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { pathToFileURL } = require("url");
const versions = require("./package.json").dependencies;

// A title, the peer's case in page.js, ours in `puddle bench`, and whether the peer draws the scene
// first. jquery.ripples does not: like Puddle's cases, it starts from a texture.
const ROWS = [
  ["Shockwave, one", "shockwave1", "ripple1", true],
  ["Shockwave, eight", "shockwave8", "ripple8", true],
  ["Displacement", "displacement", "noise", true],
  ["AdvancedBloom", "bloom", "bloom", true],
  ["jquery.ripples", "ripples", "ripple", false],
];
// The two sides take turns, since a shared machine's speed drifts.
const TURNS = 9;

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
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

// Gives `use` a function that evaluates an expression in page.html.
async function withPage(folder, use) {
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
    return await use(async (expression) => {
      const reply = await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }, sessionId);
      if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
      return reply.result.value;
    });
  } finally {
    send("Browser.close");
    await once(browser, "close");
  }
}

function printTable(turns, browserRenderer) {
  const ms = (times) => median(times).toFixed(1);
  const theirs = (peer) => turns.map((turn) => median(turn.theirs[peer]));
  const ours = (name) => turns.map((turn) => turn.ours.cases[name].ms);
  const lines = ["| peer | its ms | Puddle's case | its ms | peer / Puddle | range |", "|---|--:|---|--:|--:|--:|"];
  for (const [title, peer, name, drawsScene] of ROWS) {
    const net = theirs(peer).map((whole, i) => (drawsScene ? whole - theirs("scene")[i] : whole));
    const ratios = net.map((time, i) => time / ours(name)[i]);
    const range = `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`;
    lines.push(`| ${title} | ${ms(net)} | \`${name}\` | ${ms(ours(name))} | ${median(ratios).toFixed(1)} | ${range} |`);
  }
  lines.push(
    "",
    `Medians of ${TURNS} turns at 1280x720. The ${ms(theirs("scene"))} ms that Pixi takes to draw the picture alone is`,
    `taken off its filters. Nothing is taken off Puddle, whose \`copy\` took ${ms(ours("copy"))} ms.`,
    `Puddle ran on ${turns[0].ours.renderer}, and Chromium on ${browserRenderer}.`,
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
  const cases = ROWS.flatMap(([, , name]) => ["--case", name]);
  const bench = () => JSON.parse(puddle("bench", "--size", "1280x720", "--json", ...cases));
  await withPage(folder, async (evaluate) => {
    const renderer = await evaluate(`preparePeers("${picture}", "${noise}")`);
    const turns = [];
    while (turns.length < TURNS) turns.push({ theirs: await evaluate("timePeers()"), ours: bench() });
    if (![renderer, turns[0].ours.renderer].every((name) => name.includes("llvmpipe"))) {
      throw new Error(`both must run on llvmpipe, not on ${turns[0].ours.renderer} and ${renderer}`);
    }
    printTable(turns, renderer);
  });
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "puddle-peers-"));
main(folder).finally(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));
