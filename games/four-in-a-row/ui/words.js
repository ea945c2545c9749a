// The page's words. All but the English are machine-made.

/** @typedef {typeof en} Words */
/** @typedef {(text: string) => string} Sentence */

const en = {
  tag: "en",
  title: "Four in a Row",
  board: "Board",
  colours: ["red", "yellow"],
  empty: "empty",
  bot: "bot",
  you: "you",
  yourTurn: "Your turn: pick a column.",
  notYourTurn: "It is not your turn.",
  full: "That column is full.",
  paused: "The match is paused.",
  draw: "The board is full: a draw.",
  youWin: "Four in a row! You win.",
  youStayed: "You win: the other player left.",
  /** @type {Sentence} */ thinking: (name) => `${name} is thinking…`,
  /** @type {Sentence} */ wins: (name) => `Four in a row! ${name} wins.`,
  /** @type {Sentence} */ stayed: (name) => `${name} wins: the other player left.`,
  /** @type {Sentence} */ fromBottom: (colours) => `From the bottom: ${colours}`,
  /** @type {(number: number) => string} */ column: (number) => `Column ${number}`,
  /** @type {(number: number) => string} */ row: (number) => `Row ${number}`,
  /** @type {(name: string, column: number, row: number) => string} */
  dropped: (name, column, row) => `${name}: column ${column}, row ${row}.`,
};

/** @type {Words} */
const es = {
  tag: "es",
  title: "Cuatro en raya",
  board: "Tablero",
  colours: ["roja", "amarilla"],
  empty: "vacía",
  bot: "bot",
  you: "tú",
  yourTurn: "Te toca: elige una columna.",
  notYourTurn: "No es tu turno.",
  full: "Esa columna está llena.",
  paused: "La partida está en pausa.",
  draw: "El tablero está lleno: empate.",
  youWin: "¡Cuatro en raya! Has ganado.",
  youStayed: "Has ganado: tu rival se ha ido.",
  thinking: (name) => `${name} está pensando…`,
  wins: (name) => `¡Cuatro en raya! Gana ${name}.`,
  stayed: (name) => `Gana ${name}: su rival se ha ido.`,
  fromBottom: (colours) => `Desde abajo: ${colours}`,
  column: (number) => `Columna ${number}`,
  row: (number) => `Fila ${number}`,
  dropped: (name, column, row) => `${name}: columna ${column}, fila ${row}.`,
};

/** @type {Words} */
const de = {
  tag: "de",
  title: "Vier in einer Reihe",
  board: "Spielbrett",
  colours: ["rot", "gelb"],
  empty: "leer",
  bot: "Bot",
  you: "du",
  yourTurn: "Du bist dran: Wähle eine Spalte.",
  notYourTurn: "Du bist nicht dran.",
  full: "Diese Spalte ist voll.",
  paused: "Die Partie ist pausiert.",
  draw: "Das Brett ist voll: unentschieden.",
  youWin: "Vier in einer Reihe! Du gewinnst.",
  youStayed: "Du gewinnst: Die Gegenseite ist gegangen.",
  thinking: (name) => `${name} überlegt …`,
  wins: (name) => `Vier in einer Reihe! ${name} gewinnt.`,
  stayed: (name) => `${name} gewinnt: Die Gegenseite ist gegangen.`,
  fromBottom: (colours) => `Von unten: ${colours}`,
  column: (number) => `Spalte ${number}`,
  row: (number) => `Reihe ${number}`,
  dropped: (name, column, row) => `${name}: Spalte ${column}, Reihe ${row}.`,
};

/** @type {Words} */
const zh = {
  tag: "zh-Hant",
  title: "四子棋",
  board: "棋盤",
  colours: ["紅", "黃"],
  empty: "空",
  bot: "機器人",
  you: "你",
  yourTurn: "輪到你了：請選一欄。",
  notYourTurn: "還沒輪到你。",
  full: "這一欄已經滿了。",
  paused: "對局已暫停。",
  draw: "棋盤已滿：平手。",
  youWin: "四子連線！你贏了。",
  youStayed: "你贏了：對手已離開。",
  thinking: (name) => `${name} 正在思考…`,
  wins: (name) => `四子連線！${name} 獲勝。`,
  stayed: (name) => `${name} 獲勝：對手已離開。`,
  fromBottom: (colours) => `由下而上：${colours}`,
  column: (number) => `第 ${number} 欄`,
  row: (number) => `第 ${number} 列`,
  dropped: (name, column, row) => `${name}：第 ${column} 欄，第 ${row} 列。`,
};

/** In the player's language, or else in English. */
export function words() {
  const language = parlor.language.split("-")[0];
  return [es, de, zh].find(({ tag }) => tag.split("-")[0] === language) ?? en;
}
