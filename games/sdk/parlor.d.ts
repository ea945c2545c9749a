// What a game's page can use. The frame provides `parlor` before any of the page's scripts run.

declare namespace Parlor {
  type Theme = "light" | "dark";

  /** Whose page this is: a seat's, a watcher's, that of a host with no seat, or the big screen's. */
  type Role = "player" | "watcher" | "presenter" | "screen";

  interface Player<Detail = any> {
    seat: number;
    name: string;
    /** A CSS colour, the same as in the app. White text is readable on it. */
    colour: string;
    /** The letter that the app shows on that colour. */
    initial: string;
    score: number;
    /** From 1; equal scores share a rank. */
    rank: number;
    /** Whether the match is waiting for this player. */
    awaited: boolean;
    left: boolean;
    won: boolean;
    /** The level of the bot in this seat; absent for a person. */
    bot?: "easy" | "hard";
    /** The `detail` of the seat's standing. */
    detail: Detail;
  }

  interface State<View = any, Secret = any, Detail = any, Presenter = any> {
    /** Also the root element's `data-role`. */
    role: Role;
    /** Whether this is the host's page, so that it may give commands. */
    isHost: boolean;
    /** The rules' public view. */
    view: View;
    /** This player's seat; `null` for a watcher. */
    seat: number | null;
    /** The rules' view for this seat; `null` for a watcher. */
    secret: Secret | null;
    /** The rules' view for a presenter; `null` for every other role, and until it has arrived. */
    presenter: Presenter | null;
    /** Whether the host has paused the match. Moves are refused until it goes on. */
    paused: boolean;
    /** Whether the match is waiting for this player; never while it is paused. */
    awaited: boolean;
    /** In seat order. Of more than 50 players, the best 50 (five, if the manifest has `top_five`) and this one. */
    players: Player<Detail>[];
    /** How many seats the match has. */
    seats: number;
    turn: number;
    /** `null` until the match is over; then the seats of those `players` who won. */
    winners: number[] | null;
    /** Whether the match is over and its `winners` have only drawn. */
    draw: boolean;
  }

  /** In milliseconds. */
  interface TimeLeft {
    ms: number;
    total: number;
  }

  interface Api {
    /** `null` until the first update. */
    readonly state: State | null;
    readonly theme: Theme;
    /** The tag of the player's language, such as `"en"`, `"es"`, `"de"` or `"zh-Hant"`. */
    readonly language: string;
    /** Calls back with the state as soon as there is one, and after every change. */
    onUpdate(listener: (state: State) => void): void;
    /** Calls back with each event of the rules, after the update that it led to. */
    onEvent(listener: (event: any) => void): void;
    /** Calls back with the theme at once, and whenever it changes. */
    onTheme(listener: (theme: Theme) => void): void;
    /** Calls back with the language at once, and whenever it changes. */
    onLanguage(listener: (language: string) => void): void;
    /** Makes a move for this seat. Gives `null` if it was accepted, else why it was refused. */
    move(action: unknown): Promise<string | null>;
    /** Gives one of the manifest's commands, if this is the host's page. It answers as `move` does. */
    command(id: string, argument?: unknown): Promise<string | null>;
    /** What is left of the timer, which stands still during a pause; `null` when none runs. */
    timeLeft(): TimeLeft | null;
    /**
     * Hands a PNG of up to 8 MiB to the app, which asks the player and then saves it.
     * Gives `null` once the player has been asked, else why not.
     */
    savePicture(picture: Blob, name: string): Promise<string | null>;
    /** The name of a seat's player. */
    name(seat: number): string;
    /** An address for a file of `ui/`, for the places where a relative path does not work. */
    asset(path: string): string;
  }
}

declare var parlor: Parlor.Api;
