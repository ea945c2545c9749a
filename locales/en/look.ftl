# Picking a colour and an emblem. The names are for screen readers and tooltips.

look-colours = Colour
look-emblems = Emblem
look-done = Done
look-colour =
    { $index ->
       *[0] Red
        [1] Orange
        [2] Gold
        [3] Olive
        [4] Green
        [5] Teal
        [6] Blue
        [7] Indigo
        [8] Purple
        [9] Magenta
        [10] Pink
        [11] Grey
    }
look-emblem =
    { $index ->
       *[0] Your initial
        [1] Star
        [2] Moon
        [3] Heart
        [4] Lightning
        [5] Leaf
        [6] Fish
        [7] Cat
        [8] Ghost
        [9] Rocket
        [10] Mushroom
        [11] Boat
    }
