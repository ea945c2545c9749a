/*
 * Gathers the code that a server may never run, by what it is for.
 *
 * Linux maps a program's file 64 KiB at a time, so one function that runs makes all its neighbours
 * resident. Each function has a section that is named after it. A pattern that matches nothing, or
 * too much, costs only memory.
 */
SECTIONS {
    .text.seldom : {
        /* PostgreSQL */
        *(.text.*sqlx_postgres* .text.*parlor*postgres* .text.*parlor*transfer*)
        /* A cluster */
        *(.text.*async_nats* .text.*nkeys* .text.*25519* .text.*data_encoding*)
        *(.text.*regex_automata* .text.*regex_syntax* .text.*aho_corasick*)
        *(.text.*parlor*cluster* .text.*parlor*roster*)
        /* TLS */
        *(.text.*rustls* .text.*webpki* .text.*untrusted* .text._ZN4ring* .text.ring_core*)
        /* Spreadsheets */
        *(.text.*rust_xlsxwriter* .text.*calamine* .text.*quick_xml* .text._ZN3cfb*)
        *(.text.*parlor*spreadsheet* .text.*zopfli*)
        /* Other commands */
        *(.text.*parlor*bench* .text.*tungstenite* .text.*hdrhistogram*)
        *(.text.*parlor*kit* .text.*parlor6script* .text.*parlor..script*)
        /* Parts of SQLite that no query uses */
        *(.text.*[Ff]ts[35]* .text.rtree*)
        /* Backtraces */
        *(.text.*gimli* .text.*addr2line* .text.*rustc_demangle*)
        /* Uploaded games */
        *(.text.*wasmi* .text.*wasmparser* .text.*parlor*sandbox*)
        /* Rooms and their games */
        *(.text.*parlor4room* .text.*parlor..room* .text.*num_bigint*)
        *(.text.*parlor_quiz* .text.*parlor_duel* .text.*parlor_words*)
    }
} INSERT AFTER .text;
