// Opening a maze from text, a file or a link; and saving and sharing it.
import { attempt, byId, isTyping, make, messageOf, onClick, optionFor, tell } from "./dom.mjs";
import { filesOf, flagsOf } from "./engine.mjs";
import { isLink, linkTo, readLink } from "./keeping.mjs";

const MOST_FILE_BYTES = 16 << 20;

/** @type {(name: string, content: Blob) => void} */
function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @type {(svg: Blob) => Promise<Blob>} */
async function asPng(svg) {
  const image = make("img", { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = make("canvas", { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject("That is too large for a PNG; try SVG.")))
  );
}

/**
 * @param {import("./model.mjs").Model} model
 * @param {import("./engine.mjs").Engine} engine
 */
export function offerOpening(model, engine) {
  const dialog = byId("opening", HTMLDialogElement);
  const form = byId("opening-form", HTMLFormElement);
  const pasted = byId("pasted", HTMLTextAreaElement);
  const refusal = byId("refusal", HTMLParagraphElement);
  const chooser = byId("file", HTMLInputElement);

  /** @param {string} link */
  async function openLink(link) {
    const { maze, solvers } = await readLink(link, model.choices, engine);
    model.choose(solvers);
    model.change(maze, "new");
    tell("");
  }

  /**
   * The fields are named after the flags.
   * @param {Blob} file
   */
  async function openFile(file) {
    if (file.size > MOST_FILE_BYTES) throw new Error("That is too large: the limit is 16 MiB.");
    const flags = [...new FormData(form)].filter(([, value]) => value !== "");
    const words = flags.map(([name, value]) => `--${name}=${value}`);
    const files = { "maze.txt": new Uint8Array(await file.arrayBuffer()) };
    const { maze, said } = await engine.run("read", words, files);
    model.change(maze, "new");
    const isGuessed = !flags.some(([name]) => name === "rules");
    tell(said + (isGuessed ? `The text was taken to be for the ${maze.rules} rules.` : ""));
  }

  /**
   * What is refused stays in the dialog, to be mended.
   * @param {string | File} given
   */
  async function open(given) {
    try {
      if (given instanceof File) await openFile(given);
      else await (isLink(given) ? openLink(given) : openFile(new Blob([given])));
      dialog.close();
    } catch (error) {
      const isShowable = given instanceof File && given.size <= MOST_FILE_BYTES;
      pasted.value = typeof given === "string" ? given : isShowable ? await given.text() : "";
      refusal.textContent = messageOf(error);
      if (!dialog.open) dialog.showModal();
    }
  }

  /** It leaves the address, so that a reload keeps any edits. */
  async function followAddress() {
    const link = location.href;
    if (!isLink(link)) return;
    history.replaceState(null, "", link.split("#")[0]);
    await attempt(() => openLink(link));
  }

  byId("pasted-rules", HTMLSelectElement).append(...model.choices.rules.map(optionFor));
  onClick("open", () => dialog.showModal());
  onClick("cancel", () => dialog.close());
  dialog.onclose = () => {
    form.reset();
    refusal.textContent = "";
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    open(pasted.value);
  };
  chooser.onchange = () =>
    chooser.files?.[0] && open(chooser.files[0]).then(() => (chooser.value = ""));
  document.onpaste = (event) => isTyping(event) || open(event.clipboardData?.getData("text") ?? "");
  addEventListener("hashchange", followAddress);
  return followAddress();
}

/**
 * @param {import("./model.mjs").Model} model
 * @param {import("./engine.mjs").Engine} engine
 */
export function offerSaving(model, engine) {
  const menu = byId("saving", HTMLDetailsElement);
  const picture = async () =>
    new Blob([(await engine.run("picture")).svg], { type: "image/svg+xml" });

  addEventListener(
    "click",
    ({ target }) => menu.firstElementChild === target || (menu.open = false)
  );
  onClick("save-svg", async () => download("maze.svg", await picture()));
  onClick("save-png", async () => download("maze.png", await asPng(await picture())));
  onClick("save-text", async () => {
    const { text, flags } = await engine.run("text", flagsOf(model.maze), filesOf(model.maze));
    download("maze.txt", new Blob([text], { type: "text/plain" }));
    tell(`Saved. The program reads it with:\nmazebench solve maze.txt${flags}`);
  });
  onClick("share", async () => {
    const link = byId("link", HTMLInputElement);
    link.value = await linkTo(model);
    byId("link-is-local", HTMLParagraphElement).hidden = location.protocol !== "file:";
    byId("copy", HTMLButtonElement).textContent = "Copy";
    byId("sharing", HTMLDialogElement).showModal();
    link.select();
  });
  byId("copy", HTMLButtonElement).onclick = async () => {
    const copying = navigator.clipboard?.writeText(byId("link", HTMLInputElement).value);
    const isCopied = await copying?.then(
      () => true,
      () => false
    );
    byId("copy", HTMLButtonElement).textContent = isCopied ? "Copied" : "Copy it by hand";
  };
}
