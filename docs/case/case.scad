// This is a box for the toy, with a switch plate as its lid.
// Sizes are in millimetres. It has never been printed.

part = "box"; // "plate", "box", or "flat" for all the pieces to cut from a sheet
keys = "snap-apart"; // or "breakout", for nine NeoKey breakouts
board = "pico"; // "pico", "feather", "kb2040" or "qtpy"

// MX switches
hole = 14;
plate = 1.5; // They clip into this thickness.
pitch = 19.05;
// A NeoKey breakout is 19.05 by 21.59, so its rows are further apart.
row_pitch = keys == "breakout" ? 21.8 : pitch;

// Each board's width and length come from the Pico's datasheet or Adafruit's board files.
boards = [["pico", [21, 51]], ["feather", [22.86, 50.8]], ["kb2040", [17.78, 33.02]], ["qtpy", [17.78, 20.7]]];
board_size = boards[search([board], boards)[0]][1];

inside = [72, 76, 28]; // width, depth and height
wall = 2.4;
ledge = 1.2; // the width of the step in the wall that the plate rests on
slack = 0.3; // the gap between pieces that fit together
cable = [14, 12]; // the opening for a USB plug
standoff = 3; // the height under the board, for its solder joints

// Four self-tapping screws hold the lid. They are M3 by 8, with pan heads.
screw = 3;
pilot = 2.5; // the hole that the screw cuts its thread in
post = 6; // the width of the corner post around that hole

// Only "flat" uses these two.
sheet = 1.5; // the thickness of card or plastic
skirt = 12; // how far the lid reaches down over the tray

assert(keys == "snap-apart" || keys == "breakout", "keys is snap-apart or breakout");
assert(is_list(board_size), "board is pico, feather, kb2040 or qtpy; or set board_size");
assert(board_size[1] + 3 < inside[1] && 3 * row_pitch < inside[1] && 3 * pitch < inside[0], "the box is too small");
assert(sheet > 0 && skirt > 0, "sheet and skirt are more than 0");

$fn = 16;
floor_size = [inside[0], inside[1]];
function grown(by) = floor_size + [2, 2] * by;

// The middle of a USB socket is about 3 mm above the rib.
cable_bottom = max(0, standoff + 3 - cable[1] / 2);
cable_top = cable_bottom + cable[1];
// The rib is narrow, so that it misses the solder joints along the board's edges.
function rib_size() = [board_size[0] / 2, board_size[1] + slack];

module key_holes() {
    for (column = [-1:1], row = [-1:1])
        translate([column * pitch, row * row_pitch]) square(hole, center = true);
}

// In a narrow box the posts move outwards, to stay clear of the NeoKeys.
module at_screws() {
    x = max(inside[0] / 2 - post / 2, 1.5 * pitch + 1 + post / 2);
    y = inside[1] / 2 - post / 2;
    for (across = [-x, x], along = [-y, y]) translate([across, along]) children();
}

module outline(by) {
    square(grown(by), center = true);
    at_screws() square(post + 2 * by, center = true);
}

module layer(from, to) {
    translate([0, 0, from]) linear_extrude(to - from) children();
}

module lid() {
    layer(0, plate) difference() {
        outline(ledge - slack);
        key_holes();
        at_screws() circle(d = screw + 2 * slack);
    }
}

// The board lies face up on the rib, with its USB socket at the back wall.
module cradle() {
    rib = rib_size();
    translate([0, inside[1] / 2 - rib[1]]) {
        layer(-1, standoff) translate([-rib[0] / 2, -1]) square(rib + [0, 1]);
        // This block takes the push of the plug. It keeps to the left, because a
        // newer Feather's BOOTSEL sticks out of the board's end on the right.
        layer(-1, standoff + 4) translate([-rib[0] / 2 - 2, -3]) square([rib[0] / 2 + 2.5, 3]);
    }
}

module box() {
    height = inside[2];
    difference() {
        layer(-wall, height + plate) outline(wall);
        layer(height, height + plate + 1) outline(ledge);
        layer(0, height + 1) difference() {
            square(floor_size, center = true);
            at_screws() square(post, center = true);
        }
        // The holes are deep enough for 12 mm screws too.
        layer(max(0, height - 12), height + 1) at_screws() circle(d = pilot);
        layer(cable_bottom, cable_top) translate([0, inside[1] / 2]) square([cable[0], 2 * wall + 1], center = true);
    }
    cradle();
}

// The card case is a tray, and a lid that slips over it as on a shoe box.
gap = 2; // the distance between the pieces on the sheet
tray = grown(sheet);
cover = grown(2 * sheet + slack);
rim = min(skirt, inside[2]);
strips = max(1, round(standoff / sheet)); // the number of strips that stack up to make the rib

// Returns each piece's name, its size, and the height of any notch that it needs for the USB plug.
function pieces() = [
    ["floor", tray, 0],
    ["lid", cover, 0],
    ["back wall", [tray[0], inside[2]], cable_top],
    ["front wall", [tray[0], inside[2]], 0],
    for (side = [1:2]) ["side wall", [tray[1] - 2 * sheet, inside[2]], 0],
    ["lid's back rim", [cover[0], rim], cable_top - (inside[2] - rim)],
    ["lid's front rim", [cover[0], rim], 0],
    for (side = [1:2]) ["lid's side rim", [cover[1] - 2 * sheet, rim], 0],
    for (strip = [1:strips]) ["rib strip", [rib_size()[1], rib_size()[0]], 0],
];

// The pieces lie two to a row. The second is at least as tall as the first, so it sets the row's height.
function column_width() = max([for (piece = pieces()) piece[1][0]]) + gap;
function row_top(row) = row == 0 ? 0 : row_top(row - 1) - pieces()[2 * row - 1][1][1] - gap;
function corner(number) = [number % 2 * column_width(), row_top(floor(number / 2))];

// These two modules cut nothing. `make case` reads their echoes, and draws them on flat.svg.
// `at` is measured from the middle of the piece, and the words shrink to fit `area`.
module label(lines, at, area) echo(label = [lines, $middle + at, area]);
module dotted(at, size) echo(dotted = [$middle + at, size]);

module floor_labels() {
    rib = rib_size();
    at_the_back = [0, (inside[1] - rib[1]) / 2];
    beside = (inside[0] - rib[0]) / 2;
    dotted([0, 0], floor_size);
    dotted(at_the_back, rib);
    label(["glue the", "rib here"], at_the_back, rib);
    for (side = [-1, 1]) {
        x = side * (inside[0] - beside) / 2;
        label(["↑ back wall"], [x, inside[1] / 2 - 3], [beside, 5]);
        words = side < 0 ? ["floor,", "this side up"] : ["walls stand ON", "the floor, outside", "the dotted line"];
        label(words, [x, 0], [beside, 16]);
    }
}

module lid_labels() {
    edge = cover[1] / 2 - 3;
    label(["↓ key A"], [-pitch, row_pitch + hole / 2 + 2.5], [pitch, 5]);
    label(["↑ USB edge"], [0, edge], [pitch, 5]);
    label(["lid, this side up; rims go UNDER its edges"], [0, -edge], [cover[0], 5]);
    for (column = [-1:1], row = [-1:1])
        label(["cut", "out"], [column * pitch, row * row_pitch], [hole, hole]);
}

// In a low box the notch cuts its piece in two, so both ends are labelled.
module notched_labels(name, size, notch) {
    end = (size[0] - cable[0]) / 2;
    for (side = [-1, 1]) label([name], [side * (size[0] - end) / 2, 0], [end - 1, size[1]]);
    if (name == "back wall") label(["USB", "opening"], [0, (notch - size[1]) / 2], [cable[0] - 2, notch]);
}

module card_piece(name, size, notch) {
    difference() {
        square(size, center = true);
        if (name == "lid") key_holes();
        if (notch > 0) translate([0, -size[1] / 2]) square([cable[0], 2 * notch], center = true);
    }
    if (name == "floor") floor_labels();
    else if (name == "lid") lid_labels();
    else if (notch > 0) notched_labels(name, size, min(notch, size[1]));
    else label([name], [0, 0], size);
}

module flat() {
    for (number = [0:len(pieces()) - 1]) {
        piece = pieces()[number];
        $middle = corner(number) + [piece[1][0], -piece[1][1]] / 2;
        translate($middle) card_piece(piece[0], piece[1], piece[2]);
    }
}

if (part == "plate") lid();
else if (part == "box") box();
else flat();
