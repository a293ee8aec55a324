#include "blocks/script/reference.hpp"

namespace minolab::blocks {

std::span<const ScriptTerm> scriptReference() {
    static constexpr ScriptTerm kTerms[] = {
        {"Declarations", "parameter(\"radius\", 2, 1, 5, \"Blast radius\")",
         "Name, default, least, most and label. Gives the value of the rule script.radius, which "
         "has a slider and can be swept."},
        {"Declarations", "variable(\"grade\", 0, \"Grade\", {\"C\", \"B\", \"A\"})",
         "A number or boolean that lasts between calls; use it as a global. With a label it is "
         "in the side display, by the names of 0, 1, 2 if there are any."},
        {"Hooks", "function on_start()", "Before the first piece spawns."},
        {"Hooks", "function on_frame()", "At the end of each frame."},
        {"Hooks", "function on_lock(e)",
         "The cells are on the board, and no row has cleared yet. e.piece, and e.spin: nil, "
         "\"mini\" or \"full\"."},
        {"Hooks", "function on_clear(e)",
         "After the rows have gone and scored. e.lines, e.spin, and e.rows as they were numbered."},
        {"Hooks", "function on_spin(e)", "e.spin, e.lines. Likewise on_perfect_clear."},
        {"Hooks", "function on_combo(e)", "e.count, from 1. Likewise on_back_to_back."},
        {"Hooks", "function on_points(e)",
         "e.points, and e.award, such as \"clear\", \"combo\" or \"hard_drop\"."},
        {"Hooks", "function on_level_up(e)", "e.level."},
        {"Hooks", "function on_spawn(e)",
         "e.piece. Likewise on_hold, on_land, on_blocked_move, on_failed_rotation, on_game_over."},
        {"Hooks", "function on_move(e)", "e.columns, negative to the left."},
        {"Hooks", "function on_rotate(e)", "e.test, the kick test that fitted. Likewise on_kick."},
        {"Hooks", "function on_hard_drop(e)", "e.rows. Likewise on_garbage and on_attack."},
        {"The game", "game.score", "Read and set. So are game.level and game.held."},
        {"The game", "game.lines",
         "Read only, as are game.frame, frame_rate, pieces, combo, back_to_back, attack, width, "
         "height, stack_height and piece."},
        {"The game", "game.lock_delay",
         "In frames. Once set it holds until set to nil. Likewise entry_delay, clear_delay, das, "
         "arr and garbage_interval."},
        {"The game", "game.gravity", "In rows a frame, from 0 to 20; nil returns it to the rules."},
        {"The game", "game.invisible", "Set it to true to hide the stack from the player."},
        {"The game", "holding(\"soft\")", "Whether that button is down."},
        {"Board and queue", "board.get(x, y)",
         "A piece's symbol, \"X\" for grey, or nil. (0, 0) is the bottom left."},
        {"Board and queue", "board.set(x, y, \"X\")", "nil empties the cell."},
        {"Board and queue", "board.is_full(y)", "Whether the row has no gap."},
        {"Board and queue", "board.remove_row(y)", "The rows above come down. It scores nothing."},
        {"Board and queue", "piece_cells()",
         "A list of {x, y}: the active piece, or in on_lock the one that locked."},
        {"Board and queue", "queue.get(1)", "The next piece."},
        {"Board and queue", "queue.set(1, \"I\")", "Replaces a coming piece."},
        {"Effects", "award(500, \"Boom\")", "Adds points, and shows the label if there is one."},
        {"Effects", "label(\"Hurry up\")", "Shows a label on the playfield."},
        {"Effects", "add_garbage(2, 0)", "Rows, and the column of their gap if you choose it."},
        {"Effects", "win(\"Grand master\")", "Ends the game as won."},
        {"Effects", "lose(\"Out of time\")", "Ends the game as lost."},
        {"Effects", "print(x, y)", "Adds a line to the frame's trace."},
        {"Lua", "math.random(1, 6)", "Drawn from the game's seed."},
        {"Lua", "math.floor(x ^ 1.5)", "Also abs, ceil, fmod, max, min, modf, sqrt and tointeger."},
        {"Lua", "pairs(t)",
         "In order of key. Also ipairs, next, select, type, tonumber, tostring, assert, error and "
         "pcall."},
        {"Lua", "table.sort(t)", "Stable. Also concat, insert, remove and unpack."},
        {"Lua", "string.format(\"%d\", n)",
         "Also byte, char, len, lower, upper, rep, reverse and sub."},
    };
    return kTerms;
}

}  // namespace minolab::blocks
