/** Joins the table, the engine and the storage. */
/** @import {Button, MakeMove, Open, Reply, Request, SiteGame} from "../protocol" */
/** @import {Look} from "./first-look.js" */
/** @import {Gesture, Send} from "../base/send" */
/** @import {Prepared} from "./prepared.js" */
import { byId } from "../base/dom.js";
import { factsOf, site } from "../base/site.js";
import { Client } from "../runtime/client.js";
import { askToPersist, storageRisk } from "../storage/lifetime.js";
import { readAll, write } from "../storage/storage.js";
import { Table } from "../table/table.js";
import { showDetails } from "../ui/dialogs/details.js";
import { closeDialog } from "../ui/dialogs/dialog.js";
import { shareOr } from "../ui/dialogs/share.js";
import { askToWait, promiseToDo, showProgress, showStall, stopWaiting } from "../ui/loading.js";
import { announce, clearToast, dropNotice, toast } from "../ui/messages.js";
import { openRequest } from "./address.js";
import { commandsFor } from "./commands.js";
import { Display } from "./display.js";
import { cacheLook } from "./first-look.js";
import { BrowserHistory, entryRequest } from "./history.js";
import { InputQueue } from "./input-queue.js";
import { setState, showFailure } from "./status.js";

export class App {
  #client = new Client({
    load: (patterns) => {
      this.#prepared = undefined;
      return readAll(patterns);
    },
    onReply: (reply, request) => this.#receive(reply, request),
    risk: storageRisk,
    clocks: () => this.display.stopwatch.readings(),
    recovery: () => this.#recovery(),
    download: { onProgress: showProgress, onStall: showStall },
    onFailure: showFailure,
  });
  table = new Table(byId("table"));
  display = new Display(this.table, (button) => this.#press(button));
  commands = commandsFor(this);
  /** Called with each reply once it is drawn. */
  onReply = (/** @type {Reply} */ _reply) => {};
  /** Whether the last reply's writes were stored. */
  stored = true;

  #queue = new InputQueue(() => this.table.release());
  #history = new BrowserHistory((address) => this.#navigate(address));
  /** An address that the engine has yet to open, and that must not be changed. @type {Open | null} */
  #opening = null;
  /** It answers in the engine's place, until the engine first reads the storage.
   * @type {Prepared | undefined} */
  #prepared;

  get screen() {
    return this.display.screen;
  }

  get settings() {
    return this.display.settings;
  }

  get facts() {
    return this.table.facts ?? factsOf(null);
  }

  /** Whether the cards on the table are the player's to move. */
  get live() {
    return Boolean(this.screen?.live);
  }

  /** Whether a move on the table is only a question to the coach. */
  get checking() {
    return this.screen?.panel?.kind === "check";
  }

  /** Whether the engine is so far behind that no card may be lifted. */
  get blocked() {
    return this.#queue.blocked;
  }

  /** The page has loaded. With a first look to draw, play need not wait for Python.
   * @param {Open} address @param {SiteGame} [game] @param {Look} [look] */
  start(address, game, look) {
    if (game) this.table.prepare(game);
    try {
      this.display.show(look ?? {});
      this.#prepared = look?.prepared;
    } catch {
      // A stored view may be damaged.
      this.display.screen = this.table.view = null;
    }
    const opened = this.#open({ ...address, ...this.#shown() });
    if (this.screen) this.#history.opened(this.screen, location.href);
    else this.#queue.run(() => opened);
    return opened;
  }

  /** What the page has drawn early, for the engine to continue from. */
  #shown() {
    return { shown: this.screen?.key, welcoming: this.screen?.panel?.kind === "welcome" };
  }

  /** Answer without Python, if the build has prepared for the request. @param {Request} request */
  #answerEarly(request) {
    const reply = this.#prepared?.follow(request);
    if (!reply?.screen || !this.#opening) return false;
    this.display.show(reply);
    if (this.table.view) cacheLook(reply.screen, this.table.view);
    this.#history.opened(reply.screen, location.href);
    const asking = request.op === "ask" ? request.question : null;
    Object.assign(this.#opening, this.#shown(), { asking });
    return true;
  }

  /** @param {Open} address */
  #open(address) {
    this.#opening = address;
    return this.#request(address);
  }

  /** Back or Forward has changed the address. @param {Open} address */
  #navigate(address) {
    closeDialog();
    clearToast();
    dropNotice("address");
    const opened = this.#open(address);
    this.#queue.run(() => opened);
  }

  /**
   * Send a request to the engine, after all earlier input. This is the page's one way to do so.
   *
   * A gesture, or a request about the cards on the table, acts on what the player sees, so it is
   * carried out soon or refused. Any other request waits for as long as it takes.
   * @type {Send}
   */
  send = async (input, { quiet = false } = {}) => {
    if (typeof input === "function" || site.tableRequests.includes(input.op)) {
      await this.#queue.offer(() => this.#act(input), this.#refuse);
      return {};
    }
    if (!this.blocked && this.#answerEarly(input)) return {};
    if (!this.#queue.started && !quiet) promiseToDo();
    return /** @type {Promise<any>} */ (this.#queue.run(() => this.#request(input, quiet)));
  };

  /** Carry out input whose turn has come. @param {Request | Gesture} input */
  async #act(input) {
    const meant = (typeof input === "function" ? input() : input) ?? [];
    for (const request of "op" in meant ? [meant] : meant) {
      if (request?.op === "move")
        await (this.checking ? this.#check(request) : this.#move(request));
      else if (request && this.#queue.started) await this.#request(request);
      else if (request && !this.#answerEarly(request)) this.#refuse();
    }
  }

  #refuse = () => {
    this.table.release();
    askToWait(this.#queue.started);
  };

  /** @param {Request} request @param {boolean} [quiet] */
  async #request(request, quiet) {
    const reply = await this.#client.request(request, this.screen?.mode ?? null);
    if (reply.error && !quiet) toast(reply.error);
    return reply;
  }

  /** @param {Omit<Button, "label">} button */
  #press({ request, dialog, result, details }) {
    if (details) showDetails(details, this);
    if (dialog) shareOr(result, this.commands[dialog]);
    return request && this.send(request);
  }

  /** Change a setting. The look changes at once. @param {string} name @param {string | boolean} value */
  set(name, value) {
    this.display.useSettings({ ...this.settings, [name]: value });
    this.send({ op: "setSetting", name, value }, { quiet: true });
  }

  /** Store a move before Python hears of it. One that the view lists is also drawn at once.
   * @param {MakeMove} move */
  async #move(move) {
    const { table } = this;
    const { source, target, cards } = move;
    const pending = this.screen?.key && site.keys.pending + this.screen.key;
    const { started } = this.#queue;
    const listed = table.view?.lifts[source]?.[cards - 1]?.to.includes(target);
    if (listed) table.slide({ pile: source, index: table.cardsOf(source).length - cards }, target);
    if (this.#answerEarly(move)) return;
    if (!listed && !started) return this.#refuse();
    if (!started) this.#waitForPython();
    const playedMs = this.display.stopwatch.reading();
    if (pending) write({ [pending]: JSON.stringify({ format: 2, ...move, playedMs }) });
    const { view } = await this.#request(move);
    if (pending) write({ [pending]: null });
    if (!view && table.view) table.draw(table.view);
  }

  /** Ask about a move. Its cards go back, and nothing is stored. @param {MakeMove} move */
  #check({ source, target, cards }) {
    this.table.release();
    return this.#request({ op: "check", move: [source, target, cards] });
  }

  /** The player has made a move of their own, so the offer of a guide is out of date. */
  #waitForPython() {
    this.#queue.stall();
    if (!this.screen?.panel || !this.#opening) return;
    this.display.show({ screen: { ...this.screen, panel: null, pointer: null } });
    Object.assign(this.#opening, this.#shown());
  }

  announce = announce;
  /** @param {string} text @param {boolean} [aloud] */
  prompt = (text, aloud) => (text ? toast(text, { quiet: !aloud }) : clearToast());

  /** @param {Reply} reply @param {Request} request */
  #receive(reply, request) {
    const { screen, writes = {} } = reply;
    // An import that does not fit is dropped whole. Play goes on in memory.
    const mayDrop = request.op === "import";
    this.stored = write(writes, !mayDrop);
    if (!screen) return this.display.show(reply);
    const earlier = this.screen?.key;
    // Python has started under a move or a drag. The same cards, drawn again, would snap back.
    if (request.op === "open" && JSON.stringify(reply.view) === JSON.stringify(this.table.view)) {
      reply.view = undefined;
    }
    if (this.stored || !mayDrop) this.display.useSettings(screen.settings);
    this.display.show(reply);
    const { view } = this.table;
    if (view && (reply.view || screen.key !== earlier)) cacheLook(screen, view);
    if (reply.change) askToPersist();
    if (request.op === "open") {
      if (!this.#queue.started) stopWaiting();
      this.#queue.started = true;
      setState("ready");
    }
    if (request === this.#opening) {
      this.#opening = null;
      this.#history.opened(screen);
    } else if (!this.#opening) this.#history.follow(screen);
    this.onReply(reply);
  }

  /** The request that puts a restarted engine in the mode on show. @returns {Open} */
  #recovery() {
    const { screen } = this;
    if (!screen) return entryRequest();
    const shown = screen.mode === "playing" ? screen.key : null;
    return { ...openRequest(screen.address, screen.bookmark), shown, asking: screen.asking };
  }
}
