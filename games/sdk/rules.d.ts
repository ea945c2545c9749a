// What `rules.js` exports, and the globals that it can use.

declare namespace ParlorRules {
  type Level = "easy" | "hard";

  /** A text for each column of the manifest's `deck`, by its key. */
  type Card = Record<string, string>;

  /** Add any fields that your game needs. */
  interface Player {
    /** From 0. It is also the player's index in `game.players`. */
    readonly seat: number;
    /** Everyone sees it. The best score wins. */
    score: number;
    /** The player has left for good. */
    readonly left: boolean;
    /** The player has no connection for now, and is not waited for. */
    readonly away: boolean;
    /** The number of their team, from 0, if the manifest has `teams` and the host has turned them on. */
    readonly team: number | null;
    /** `null` for a person. */
    readonly bot: Level | null;
    [field: string]: any;
  }

  /** The whole match, as plain JSON. No player is sent it. Add any fields that your game needs. */
  interface Game {
    /** The options of `manifest.json`, as the host has set them. */
    readonly options: Record<string, any>;
    /** The name of the current phase. */
    readonly phase: string;
    readonly players: Player[];
    [field: string]: any;
  }

  interface Phase {
    /** The time limit. Without one, or with 0, there is none. */
    seconds?: number | ((game: Game) => number);
    /** Runs when the phase starts. */
    begin?(game: Game): void;
    /** Whether this player still has to move. The phase ends when it awaits nobody. */
    awaits?(game: Game, me: Player): unknown;
    /** A page sends `{NAME: value}`. The value can be any JSON, so check it. `ms` comes with `timed_moves`. */
    moves?: Record<string, (game: Game, me: Player, value: any, ms: number) => void>;
    /** A legal move, chosen from what a person in that seat is shown. */
    bot?(view: any, secret: any, me: { seat: number; level: Level }): Record<string, unknown>;
    /** Runs when nobody is awaited or time is up. Names the next phase; `null` ends the match. */
    end(game: Game): string | null;
  }

  interface Rules {
    /** Runs once, before the first phase. */
    setup?(game: Game): void;
    /** The first one starts. */
    phases: Record<string, Phase>;
    /** What everyone sees, watchers too. */
    view?(game: Game): unknown;
    /** What this player alone sees. */
    secret?(game: Game, me: Player): unknown;
    /** What a host who does not play sees, if `manifest.json` has `presenter_view`. */
    presenter?(game: Game): unknown;
    /**
     * The host's commands, as `manifest.json` lists them. `skip` and `end` are built in.
     * One that is declared with `argument` gets any JSON, and the host's player if the host plays.
     */
    commands?: Record<string, (game: Game, argument: any, by: Player | null) => void>;
    /** Runs when a player has left. */
    leave?(game: Game, player: Player): void;
    /** Runs when a latecomer has taken a seat, if `manifest.json` has `latecomers`. */
    join?(game: Game, player: Player): void;
  }
}

/** Stops a move, undoes what it has changed, and shows the player the reason. */
declare function refuse(reason: string): never;
/** Tells everyone a sentence, or an event such as `{ scored: { seat: 1, points: 3 } }`. */
declare function announce(what: unknown): void;
/** Tells one player a sentence or an event. */
declare function whisper(to: ParlorRules.Player | number, what: unknown): void;
/** One of the items, at random. */
declare function pick<T>(items: readonly T[]): T;
/** Puts the array in a random order, and returns it. */
declare function shuffle<T>(items: T[]): T[];
/** The next of the match's cards, which the room then counts as used. After the last it starts again. */
declare function drawCard(): ParlorRules.Card;
/** All the match's cards, in the order of drawing. Reading them uses none. */
declare function dealtCards(): readonly Readonly<ParlorRules.Card>[];
/** The seat after this one, going round the table past those who have left or are away. */
declare function nextSeat(game: ParlorRules.Game, seat: number): number;
/** Ends the phase after this move or command, even if it still awaits someone. */
declare function endPhase(): void;
/** Ends the match with the scores so far. The phase's `end` does not run. */
declare function endMatch(): void;
