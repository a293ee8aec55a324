// The rules of a falling-block game. Link with minolab::blocks.
//
// A `blocks::Spec` is what a designer edits: its `Settings`, pieces and kick tables.
// `blocks::compile` checks it, and gives the immutable `Rules` that play needs, or `Diagnostics`.
// `blocks::ruleTable` describes each setting, with its key, label, range and accessors.
#pragma once

#include "base/diagnostic.hpp"
#include "blocks/rules.hpp"
#include "blocks/settings.hpp"
#include "blocks/spec.hpp"
