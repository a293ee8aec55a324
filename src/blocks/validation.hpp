#pragma once

#include "blocks/spec.hpp"

namespace minolab::blocks {

/// Every fault that can be seen without compiling the spec, each with its key.
Diagnostics validate(const Spec& spec);

}  // namespace minolab::blocks
