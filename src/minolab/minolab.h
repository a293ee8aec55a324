/* The block game's engine for C, and for any language that can call it. Link with -lminolab, or
 * minolab::c. No call throws, and each takes a null handle as an error. Different games may be used
 * on different threads. x counts from the left and y from the floor, both from 0. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(_WIN32) && defined(minolab_c_EXPORTS)
#define MINOLAB_API __declspec(dllexport)
#elif defined(__GNUC__)
#define MINOLAB_API __attribute__((visibility("default")))
#else
#define MINOLAB_API
#endif

/* NOLINTBEGIN(readability-identifier-naming) */

typedef struct minolab_preset minolab_preset;
typedef struct minolab_game minolab_game;

typedef enum minolab_button {
    MINOLAB_LEFT = 1,
    MINOLAB_RIGHT = 2,
    MINOLAB_SOFT_DROP = 4,
    MINOLAB_HARD_DROP = 8,
    MINOLAB_CLOCKWISE = 16,
    MINOLAB_ANTICLOCKWISE = 32,
    MINOLAB_HALF_TURN = 64,
    MINOLAB_HOLD = 128
} minolab_button;

typedef struct minolab_point {
    int32_t x;
    int32_t y;
} minolab_point;

/* A piece is its one-character symbol, and 0 is none. */
typedef struct minolab_state {
    int64_t score;
    int32_t frame;
    int32_t level;
    int32_t lines;
    int32_t width;
    int32_t height; /* Of the visible field. Cells may lie above it. */
    int32_t over;
    int32_t won;
    int32_t piece;
    int32_t orientation; /* Quarter turns clockwise. */
    int32_t held;
    int32_t event_count; /* In the last frame. */
    int32_t cell_count;
    minolab_point cells[36]; /* Of the active piece. */
    char queue[16];          /* The pieces shown as next, ended by 0. */
} minolab_state;

/* The strings are static. blocks/events.hpp says what each kind counts. */
typedef struct minolab_event {
    const char* kind;  /* Such as "rotate", "lock" or "clear". */
    const char* spin;  /* "none", "mini" or "full". */
    const char* award; /* For "points", such as "combo". */
    int64_t points;
    uint64_t rows; /* For "clear": bit y is row y. */
    int32_t piece;
    int32_t count;
} minolab_event;

/* Why this thread's last call failed. Valid until its next failure. */
MINOLAB_API const char* minolab_error(void);

/* A shipped preset's name, or a file's path, in UTF-8. Null on failure. */
MINOLAB_API minolab_preset* minolab_load(const char* name_or_path);
/* The text of a preset's file. It may extend only a shipped preset. Null on failure. */
MINOLAB_API minolab_preset* minolab_load_text(const char* text);
MINOLAB_API void minolab_free_preset(minolab_preset* preset);

/* Frame 0 of a game, which may outlive the preset. Null on failure. */
MINOLAB_API minolab_game* minolab_begin(const minolab_preset* preset, uint64_t seed);
MINOLAB_API void minolab_free_game(minolab_game* game);
/* A copy of the game as it is now, to be freed like any other. Null on failure. */
MINOLAB_API minolab_game* minolab_snapshot(const minolab_game* game);

/* The rest return 0, or -1 on failure. */

/* Makes `game` a copy of `snapshot`. */
MINOLAB_API int minolab_restore(minolab_game* game, const minolab_game* snapshot);
/* Plays one frame, with these minolab_buttons held. */
MINOLAB_API int minolab_tick(minolab_game* game, uint32_t buttons);
MINOLAB_API int minolab_read_state(const minolab_game* game, minolab_state* state);
/* The last frame's events are in order, from 0. */
MINOLAB_API int minolab_read_event(const minolab_game* game, int32_t index, minolab_event* event);
/* A locked cell: its symbol ('.' if empty, 'X' if grey) and its colour as 0xRRGGBB. Either pointer
 * may be null. */
MINOLAB_API int minolab_read_cell(const minolab_game* game, minolab_point at, char* symbol,
                                  uint32_t* colour);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif
