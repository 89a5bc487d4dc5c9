/** Joins the table, the engine and the storage. */
/** @import {Button, MakeMove, Open, Reply, Request} from "../protocol" */
/** @import {Ask} from "../ui/dialogs/dialog.js" */
/** @import {Prepared} from "./prepared.js" */
/** @import {Place} from "../table/table.js" */
import { byId } from "../base/dom.js";
import { factsOf, site } from "../base/site.js";
import { Client } from "../runtime/client.js";
import { askToPersist, storageRisk } from "../storage/lifetime.js";
import { readAll, write } from "../storage/storage.js";
import { Table } from "../table/table.js";
import { closeDialog } from "../ui/dialogs/dialog.js";
import { shareOr } from "../ui/dialogs/share.js";
import { askToWait, promiseToDo, showProgress, showStall, stopWaiting } from "../ui/loading.js";
import { announce, toast } from "../ui/messages.js";
import { openRequest } from "./address.js";
import { commandsFor } from "./commands.js";
import { Display } from "./display.js";
import { cacheLook, conditionsTest, firstLook, likelyGame } from "./first-look.js";
import { BrowserHistory, entryGame, entryRequest } from "./history.js";
import { setState, showFailure } from "./status.js";
import { Turns } from "./turns.js";

export class App {
  // First, so that Python is on its way while the browser loads its storage.
  #client = new Client({
    load: (patterns) => {
      this.#prepared = undefined;
      return readAll(patterns);
    },
    onReply: (reply, request) => this.#receive(reply, request),
    risk: storageRisk,
    recovery: () => this.#recovery(),
    download: { onProgress: showProgress, onStall: showStall },
    onFailure: showFailure,
  });
  table = new Table(byId("table"));
  display = new Display(this.table, (button) => this.press(button));
  commands = commandsFor(this);
  /** Hears each reply once it is drawn. */
  onReply = (/** @type {Reply} */ _reply) => {};
  /** Whether the last reply's writes were stored. */
  stored = true;

  #turns = new Turns(() => this.table.release());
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

  /** Whether the engine is so far behind that no card may be lifted. */
  get blocked() {
    return this.#turns.blocked;
  }

  /** The page has loaded. If it can draw the table at once, play need not wait for Python. */
  start() {
    const address = entryRequest();
    const test = conditionsTest(address, this.settings);
    const game = likelyGame(test, address.bookmark ? entryGame() : undefined);
    this.table.prepare(game);
    try {
      const look = firstLook(game, test);
      this.display.show(look ?? {});
      this.#prepared = look?.prepared;
    } catch {
      // A stored view is only a head start. The engine's is on its way.
      this.display.screen = this.table.view = null;
    }
    const opened = this.#open({ ...address, ...this.#shown() });
    if (this.screen) this.#history.opened(this.screen, location.href);
    else this.#turns.run(() => opened);
    return opened;
  }

  /** What the engine has to carry on from. */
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
    const opened = this.#open(address);
    this.#turns.run(() => opened);
  }

  /** For a gesture or a key, which acts on what the player sees, and so acts soon or not at all.
   * @param {() => unknown} action */
  inTurn = (action) => this.#turns.offer(action, this.#refuse);

  #refuse = () => {
    this.table.release();
    askToWait(this.#turns.started);
  };

  /** @param {Request} request */
  #request = (request) => this.#client.request(request, this.screen?.mode ?? null);

  /** A refusal is the caller's to show. @type {Ask} */
  ask = (request) => /** @type {Promise<any>} */ (this.#turns.run(() => this.#request(request)));

  /** For what holds however long it has to wait. @param {Request} request */
  post = (request) => this.#turns.run(() => this.#tell(request));

  /** The same, for a choice whose result the player is waiting to see. @param {Request} request */
  send = (request) => {
    if (!this.#turns.started) promiseToDo();
    return this.post(request);
  };

  /** For a command about the cards on the table. @param {Request} request */
  act = (request) => this.inTurn(() => this.sendNow(request));

  /** Begin a game's guided opening, at once if that is prepared. @param {string} game */
  guide(game) {
    if (this.blocked || !this.#answerEarly({ op: "guide", game })) this.send({ op: "guide", game });
  }

  /** For use inside a turn. @param {Request} request */
  sendNow = (request) =>
    this.#turns.started ? this.#tell(request) : this.#answerEarly(request) || this.#refuse();

  /** @param {Request} request */
  async #tell(request) {
    const { error } = await this.#request(request);
    if (error) toast(error);
  }

  /** @param {Omit<Button, "label">} button */
  press({ request, dialog, result }) {
    if (dialog) shareOr(result, this.commands[dialog]);
    return request && (request.op === "tick" ? this.post : this.act)(request);
  }

  /** The look changes at once, and the engine stores it. @param {string} name @param {string | boolean} value */
  set(name, value) {
    this.display.useSettings({ ...this.settings, [name]: value });
    this.post({ op: "setSetting", name, value });
  }

  /**
   * For use inside a turn. The move is stored before Python hears of it.
   * @param {MakeMove} move @param {Place} [from] a move that the view lists is drawn at once
   */
  async move(move, from) {
    const { table } = this;
    const key = site.keys.pending + this.screen?.key;
    const { started } = this.#turns;
    if (from) table.slide(from, move.target);
    if (this.#answerEarly(move)) return;
    if (!from && !started) return this.#refuse();
    if (!started) this.#waitForPython();
    if (this.screen?.key) write({ [key]: JSON.stringify({ format: 1, ...move }) });
    const { error, view } = await this.#request(move);
    write({ [key]: null });
    if (error) toast(error);
    if (!view && table.view) table.draw(table.view);
  }

  /** The player has made a move of their own, so the offer of a guide is out of date. */
  #waitForPython() {
    this.#turns.stall();
    if (!this.screen?.panel || !this.#opening) return;
    this.display.show({ screen: { ...this.screen, panel: null, pointer: null } });
    Object.assign(this.#opening, this.#shown());
  }

  announce = announce;
  /** @param {string} text @param {boolean} [aloud] */
  prompt = (text, aloud) => toast(text, { quiet: !aloud });

  /** @param {Reply} reply @param {Request} request */
  #receive(reply, request) {
    const { screen, writes = {} } = reply;
    // An import that does not fit is dropped whole. Play goes on in memory.
    const mayDrop = request.op === "import";
    this.stored = write(writes, !mayDrop);
    if (!screen) return;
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
      if (!this.#turns.started) stopWaiting();
      this.#turns.started = true;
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
