# Takes a binary's symbols, and then callgrind's output for a move, for the start and for play.

# A pattern for the symbol that holds in other builds too, where its hashes differ.
function pattern(symbol) {
  if (symbol !~ /^_(ZN|R)/) return symbol
  sub(/(17h[0-9a-f]+E)?(\.llvm\..*)?$/, "", symbol)
  if (symbol ~ /^_R/) gsub(/Cs[0-9A-Za-z]+_|B[0-9A-Za-z]*_/, "*", symbol)
  return substr(symbol, 1, 110) "*"
}

function list(group, title,    name) {
  printf "  /* %s */\n  *(\n", title
  for (name in group_of) if (group_of[name] == group) print "    .text." name | "LC_ALL=C sort"
  close("LC_ALL=C sort")
  print "  )"
}

FNR == 1 { phase = files++ }

phase == 0 && $3 ~ /^[tT]$/ {
  size[$4] = $2 + 0
  matched[pattern($4)] += $2
}

phase > 0 && sub(/^fn=/, "") {
  sub(/'[0-9]+$/, "")
  if (!($0 in size) || seen[phase, $0]++) next
  name = pattern($0)
  used[phase, name] += size[$0]
  # A generic function has one name for all its copies, of which few may run.
  is_dense = matched[name] <= 4096 || matched[name] <= 4 * used[phase, name]
  group = is_dense ? phase : (phase == 2 ? 4 : 5)
  if (!(name in group_of) || group < group_of[name]) group_of[name] = group
}

END {
  print "/* Written by scripts/order-code. Each function has a section that is named after it. */"
  print "SECTIONS { .text.ordered : {"
  list(1, "Runs for each move")
  list(2, "Runs at the start")
  list(3, "Runs as players enter and play")
  list(4, "Generic, and some copies run at the start")
  list(5, "Generic, and some copies run later")
  print "  /* Marked as cold, though much of it runs once */\n  *(.text.unlikely.*)"
  print "} } INSERT AFTER .text;"
}
