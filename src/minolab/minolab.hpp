// The whole of Minolab's library, a header for each topic. Link with minolab::minolab.
// docs/library.md has examples.
#pragma once

#include "base/version.hpp"
#include "minolab/files.hpp"
#include "minolab/fruit.hpp"
#include "minolab/play.hpp"
#include "minolab/playtest.hpp"
#include "minolab/replay.hpp"
#include "minolab/rules.hpp"
#include "minolab/solve.hpp"
