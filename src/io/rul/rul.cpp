// NullpoMino's options, as rules.
#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "io/exchange/imported_rules.hpp"
#include "io/rul/rul_file.hpp"

namespace minolab::io {
namespace {

Range rangeOfRule(std::string_view key) {
    return findRule(blocks::ruleTable(), key)->range;
}

int mostOf(std::string_view key) {
    return static_cast<int>(rangeOfRule(key).max);
}

void refuseOtherGames(RulFile& file) {
    constexpr std::array kGames = {"Avalanche", "Physician", "SPF"};
    const int style = file.whole("style", 0);
    if (style != 0) {
        const bool known = style > 0 && style <= static_cast<int>(kGames.size());
        const std::string game =
            known ? fmt::format("{}, a colour-matching game", kGames.at(style - 1))
                  : "an unknown game";
        throw InputError(
            file.placeOf("style"),
            fmt::format("style={} is {}; only style 0, in which full rows clear, can be imported",
                        style, game));
    }
}

void importField(RulFile& file, blocks::Settings& settings) {
    blocks::BoardRules& board = settings.board;
    board.width = file.wholeWithin("fieldWidth", 10, blocks::kMinBoardSide, blocks::kMaxBoardWidth);
    board.height =
        file.wholeWithin("fieldHeight", 20, blocks::kMinBoardSide, blocks::kMaxBoardHeight);
    const int hidden =
        file.wholeWithin("fieldHiddenHeight", 3, 0, blocks::kMaxBoardHeight - board.height);
    const bool solid = file.flag("fieldCeiling", false);
    board.hiddenRows = solid ? 0 : hidden;
    board.ceiling = solid ? blocks::Ceiling::Solid : blocks::Ceiling::Open;
    board.ghost = file.flag("ghost", true);

    const bool above = file.flag("pieceEnterAboveField", true) && !solid;
    settings.spawn = {
        .row = above ? blocks::SpawnRow::Above : blocks::SpawnRow::Top,
        .idleFrame = !file.flag("moveFirstFrame", true),
        .readsEarly = true,
        .lift = file.wholeWithin("pieceEnterMaxDistanceY", 0, 0, mostOf("spawn.lift"))};
    const bool whole = file.flag("fieldLockoutDeath", true);
    settings.gameOver = {.lockOut = whole ? blocks::LockOut::Whole : blocks::LockOut::Never};
    if (file.flag("fieldPartialLockoutDeath", false)) {
        settings.gameOver.lockOut = blocks::LockOut::Partial;
    }
    if (!file.text("skin").empty()) {
        file.notCarried("skin", "blocks have one look");
    }
}

blocks::DealRules importRandomizer(RulFile& file) {
    using blocks::DealMethod;
    const std::map<std::string, blocks::DealRules> classes = {
        {"", {.method = DealMethod::Uniform}},
        {"MemorylessRandomizer", {.method = DealMethod::Uniform}},
        {"BagRandomizer", {.method = DealMethod::Bag}},
        {"BagNoSZORandomizer", {.method = DealMethod::Bag, .neverFirst = "SZO"}},
        {"NineBagRandomizer", {.method = DealMethod::Bag, .bagCopies = 9}},
        {"NintendoRandomizer", {.method = DealMethod::Reroll}},
        {"History4RollsRandomizer",
         {.method = DealMethod::History,
          .historyRolls = 4,
          .historyStart = "ZZZZ",
          .neverFirst = "SZO"}},
        {"History6RollsRandomizer",
         {.method = DealMethod::History,
          .historyRolls = 6,
          .historyStart = "SZSZ",
          .neverFirst = "SZO"}},
    };
    const auto found = classes.find(file.className("strRandomizer"));
    if (found == classes.end()) {
        file.notCarried("strRandomizer", "pieces are dealt uniformly at random");
        return classes.at("");
    }
    return found->second;
}

void importDealing(RulFile& file, blocks::DealRules& deal) {
    deal = importRandomizer(file);
    deal.previews = file.wholeWithin("nextDisplay", 3, 0, blocks::kMaxPreviews);
    deal.hold = file.flag("holdEnable", true);
    deal.holdAtSpawn = file.flag("holdInitial", true) && deal.hold;
    if (file.flag("holdInitialLimit", false) && deal.holdAtSpawn) {
        file.notCarried("holdInitialLimit", "hold acts at every spawn while its button is down");
    }
    if (!file.flag("holdResetDirection", true) && deal.hold) {
        file.notCarried("holdResetDirection", "a held piece returns to its spawn direction");
    }
    if (file.whole("holdLimit", -1) >= 0 && deal.hold) {
        file.notCarried("holdLimit", "hold may be used any number of times in a game");
    }
}

void importSoftDropSpeed(RulFile& file, blocks::DropRules& drop) {
    const double speed = file.number("softdropSpeed", 0.5);
    const bool multiplies = file.flag("softdropMultiplyNativeSpeed", false);
    const bool replacesGravity = file.flag("softdropGravitySpeedLimit", false) && speed >= 1;
    if (!file.flag("softdropEnable", true)) {
        drop.soft = blocks::SoftDrop::Off;
        return;
    }
    // NullpoMino adds the soft drop to gravity, so a multiple of gravity gains one. It counts
    // speeds in whole 1/256 G.
    const double wanted = multiplies ? speed + 1 : std::floor(speed * 256) / 256;
    drop.softAdds = !multiplies && !replacesGravity;
    const Range range = rangeOfRule(multiplies ? "drop.soft_factor" : "drop.soft_speed");
    const double value = std::clamp(wanted, range.min, range.max);
    drop.soft = multiplies ? blocks::SoftDrop::Multiply : blocks::SoftDrop::Speed;
    (multiplies ? drop.softFactor : drop.softSpeed) = value;
    if (value != wanted) {
        file.note("softdropSpeed", fmt::format("is clamped to {} {}", value, toText(range.unit)));
    }
}

void importDrops(RulFile& file, blocks::DropRules& drop) {
    drop = {};
    importSoftDropSpeed(file, drop);
    const bool pressLocks = file.flag("softdropSurfaceLock", false);
    if (file.flag("softdropLock", false)) {
        drop.softLocks = blocks::SoftDropLock::Held;
    } else if (pressLocks) {
        drop.softLocks = blocks::SoftDropLock::Pressed;
    }
    drop.softOneLock = file.flag("softdropLimit", false);
    drop.hard = file.flag("harddropLock", true) ? blocks::HardDrop::Lock : blocks::HardDrop::Sonic;
    if (!file.flag("harddropEnable", true)) {
        drop.hard = blocks::HardDrop::Off;
    }
    drop.hardOn = file.flag("harddropLimit", true) ? blocks::HardDropOn::HeldUntilLock
                                                   : blocks::HardDropOn::Held;
    drop.sidewaysStops = !file.flag("moveDiagonal", true);
    file.expectFlag("moveUpAndDown", true, true, "drops work while both drop buttons are held");
}

void importTurning(RulFile& file, blocks::TurnRules& turn) {
    const bool mainIsClockwise = file.flag("rotateButtonDefaultRight", true);
    const bool bothWays = file.flag("rotateButtonAllowReverse", true);
    turn.clockwise = bothWays || mainIsClockwise;
    turn.anticlockwise = bothWays || !mainIsClockwise;
    turn.half = file.flag("rotateButtonAllowDouble", true);
    turn.atSpawn = file.flag("rotateInitial", true);
    if (!mainIsClockwise && bothWays) {
        file.notCarried("rotateButtonDefaultRight",
                        "each turn has its own key, which can be rebound");
    }
    turn.atSpawnOnce = file.flag("rotateInitialLimit", false);
}

/// NullpoMino's -1 is no limit, which is 0 here.
int resetLimit(RulFile& file, const std::string& key) {
    return file.whole(key, 15) < 0 ? 0 : file.wholeWithin(key, 15, 1, mostOf("lock.reset_limit"));
}

void importResetLimits(RulFile& file, blocks::LockRules& lock) {
    lock.count = blocks::ResetCount::OnGround;
    lock.resetLimit = resetLimit(file, "lockresetLimitMove");
    lock.rotationLimit = 0;
    if (file.flag("lockresetLimitShareCount", true)) {
        file.ignoreAll("lockresetLimitRotate");
    } else if (const int limit = resetLimit(file, "lockresetLimitRotate"); limit > 0) {
        lock.rotationLimit = limit;
    } else if (lock.resetLimit > 0) {
        lock.rotationLimit = mostOf("lock.rotation_limit");
        file.note("lockresetLimitRotate", fmt::format("becomes {}", lock.rotationLimit));
    }
    const int atLimit = file.whole("lockresetLimitOver", 1);
    lock.atLimit = atLimit == 1 ? blocks::AtResetLimit::Locks : blocks::AtResetLimit::RunsOut;
    if (atLimit == 2) {
        file.notCarried("lockresetLimitOver",
                        "at the limit the delay runs out, but pieces still kick");
    }
}

void importLocking(RulFile& file, blocks::LockRules& lock) {
    const bool falls = file.flag("lockresetFall", true);
    const bool shifts = file.flag("lockresetMove", true);
    const bool turns = file.flag("lockresetRotate", true);
    lock.when = blocks::LockWhen::AfterDelay;
    lock.reset = falls ? blocks::LockReset::Step : blocks::LockReset::None;
    if (shifts || turns) {
        lock.reset = blocks::LockReset::Move;
        for (const char* key : {"lockresetFall", "lockresetMove", "lockresetRotate"}) {
            file.expectFlag(key, true, true, "falls, shifts and turns all restart the lock delay");
        }
    }
    lock.kickResets = file.flag("lockresetWallkick", false);
    importResetLimits(file, lock);
}

/// A time of the base preset, within the file's `minNAME` and `maxNAME`.
int clampedTime(RulFile& file, const std::string& name, int frames, std::string_view rule) {
    const Range range = rangeOfRule(rule);
    const int before = frames;
    std::string decidingKey;
    if (const int least = file.whole("min" + name, -1); least >= 0 && frames < least) {
        frames = least;
        decidingKey = "min" + name;
    }
    if (const int most = file.whole("max" + name, -1); most >= 0 && frames > most) {
        frames = most;
        decidingKey = "max" + name;
    }
    const int allowed =
        std::clamp(frames, static_cast<int>(range.min), static_cast<int>(range.max));
    if (!decidingKey.empty()) {
        file.note(decidingKey,
                  fmt::format("clamps the base preset's {} to {}{}", counted(before, "frame"),
                              allowed, allowed == frames ? "" : ", the nearest that is allowed"));
    }
    return allowed;
}

void importDelays(RulFile& file, blocks::Settings& settings) {
    blocks::TimingRules& timing = settings.timing;
    const int longest = mostOf("timing.entry_delay");
    const int entry = clampedTime(file, "ARE", timing.entryDelay, "timing.entry_delay");
    const int entryAfterClear =
        clampedTime(file, "ARELine", timing.entryDelay, "timing.entry_delay");
    const int clear = clampedTime(file, "LineDelay", timing.clearDelay, "timing.clear_delay");
    settings.lock.delay = clampedTime(file, "LockDelay", settings.lock.delay, "lock.delay");

    const int flash = file.wholeWithin("lockflash", 2, 0, longest);
    const int pause = file.flag("lockflashOnlyFrame", true) ? flash : 0;
    const bool beforeClears = file.flag("lockflashBeforeLineClear", false);
    if (flash > 0) {
        file.note("lockflash", "is not drawn; any pause for it is part of the entry delay");
    }
    // Here the same entry delay follows a clear, so the line-clear delay makes up the difference.
    const int afterLock = entry + (entry > 0 || beforeClears ? pause : 0);
    const int afterClear = clear + entryAfterClear + (beforeClears ? pause : 0);
    timing.entryDelay = std::min(afterLock, longest);
    timing.clearDelay = std::clamp(afterClear - timing.entryDelay, 0, longest);
    if (timing.entryDelay != afterLock || timing.entryDelay + timing.clearDelay != afterClear) {
        file.noteOnFile(fmt::format(
            "the pauses of {} frames after a lock and {} after a clear are clamped to {} and {}",
            afterLock, afterClear, timing.entryDelay, timing.entryDelay + timing.clearDelay));
    }
    timing.lockFlash = pause;
    if (afterLock > 0 || !settings.spawn.idleFrame) {
        file.noteOnFile(
            fmt::format("in NullpoMino the next piece first acts one frame later; for that, set "
                        "timing.entry_delay to {}",
                        std::min(afterLock + 1, longest)));
    }
    timing.entryCancel = file.flag("areCancelMove", false);
    timing.clearCancel = file.flag("lineCancelMove", false);
    for (const char* key :
         {"areCancelRotate", "areCancelHold", "lineCancelRotate", "lineCancelHold"}) {
        file.expectFlag(key, false, false, "only a direction or a drop can end a delay early");
    }
    file.expectFlag("lineFallAnim", true, false, "rows come down all at once");
}

void importCharging(RulFile& file, blocks::RepeatRules& repeat) {
    const auto inPart = [&](const char* key) {
        return file.flag(key, true) ? blocks::ChargeInPart::Charges : blocks::ChargeInPart::Paused;
    };
    repeat.firstShift = blocks::FirstShift::WhenUncharged;
    repeat.swapKeepsCharge = true;
    repeat.slideFalls = true;
    repeat.releaseKeepsCharge = file.flag("dasStoreChargeOnNeutral", false);
    repeat.pauseAtSpawn = !file.flag("dasInMoveFirstFrame", true);
    repeat.inClear = inPart("dasInLineClear");
    repeat.inFlash = inPart("dasInLockFlash");
    const bool redirects = file.flag("dasRedirectInARE", false);
    const bool chargesToTheEnd = file.flag("dasInARELastFrame", true);
    if (file.flag("dasInARE", true)) {
        repeat.inDelay = blocks::ChargeInDelay::Charges;
        repeat.pauseBeforeSpawn = chargesToTheEnd ? 0 : 2;
        file.expectFlag("dasRedirectInARE", false, false, "a paused charge keeps its direction");
        return;
    }
    repeat.inDelay = redirects ? blocks::ChargeInDelay::Frozen : blocks::ChargeInDelay::Paused;
    repeat.pauseBeforeSpawn = 0;
    for (blocks::ChargeInPart* part : {&repeat.inClear, &repeat.inFlash}) {
        *part = *part == blocks::ChargeInPart::Paused ? blocks::ChargeInPart::AsInDelay : *part;
    }
}

void importShifting(RulFile& file, blocks::Settings& settings) {
    blocks::RepeatRules& repeat = settings.repeat;
    settings.timing.order = blocks::MoveOrder::TurnFirst;
    repeat.delay = clampedTime(file, "DAS", repeat.delay, "repeat.delay");
    const int interval = file.wholeWithin("dasDelay", 0, -1, mostOf("repeat.interval"));
    repeat.interval = interval < 0 ? 1 : interval;
    repeat.wallCharge = file.flag("dasOnBlockedMove", false);
    repeat.both = file.flag("moveLeftAndRightUsePreviousInput", false)
                      ? blocks::BothDirections::First
                      : blocks::BothDirections::Last;
    if (!file.flag("moveLeftAndRightAllow", true)) {
        repeat.both = blocks::BothDirections::Neither;
    }
    importCharging(file, repeat);
    file.expectFlag("dasInReady", true, false, "there is no countdown to charge in");
    file.expectFlag("dasInEndingStart", true, false, "there is no ending to charge in");
    file.expectFlag("shiftLockEnable", false, false, "a held direction shifts the next piece too");
}

}  // namespace

bool looksLikeRul(std::string_view text) {
    return std::ranges::any_of(
        splitLines(text), [](std::string_view line) { return trim(line).starts_with(kRulPrefix); });
}

ImportedRules importRul(std::string_view text, const std::string& source, blocks::Spec base) {
    RulFile file(text, source);
    refuseOtherGames(file);
    blocks::Settings& settings = base.settings;
    // The file's limits apply to plain numbers.
    settings = atLevel(blocks::ruleTable(), settings, settings.level.start);
    importField(file, settings);
    importDealing(file, settings.deal);
    importDrops(file, settings.drop);
    importTurning(file, settings.turn);
    importLocking(file, settings.lock);
    settings.gravity.primedOnGround = true;
    importDelays(file, settings);
    importShifting(file, settings);
    importRulPieces(file, base);
    std::string title = file.text("strRuleName");
    return {std::move(title), std::move(base), file.finish()};
}

}  // namespace minolab::io
