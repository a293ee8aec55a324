// solution-finder's kick files: "T.NE=(0,0)(-1,0)(@-1,-2)" and "J.NE=&T.NE".
#include <fmt/format.h>

#include "base/text.hpp"
#include "io/exchange/imported_rules.hpp"
#include "io/exchange/kick_tables.hpp"
#include "io/fumen/page.hpp"
#include "io/text/properties.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kCompass = "NESW";
constexpr std::string_view kKickFilePieces = "ILOZTJS";

bool isTurnKey(std::string_view key) {
    const auto among = [](std::string_view letters, char letter) {
        return letters.find(letter) != std::string_view::npos;
    };
    return key.size() == 4 && among(kKickFilePieces, key[0]) && key[1] == '.' &&
           among(kCompass, key[2]) && among(kCompass, key[3]) && key[2] != key[3];
}

std::optional<blocks::Kick> parseTest(std::string_view inBrackets) {
    constexpr std::int64_t kFar = 1000;
    inBrackets = trim(inBrackets);
    const bool full = inBrackets.starts_with('@');
    const std::vector<std::string_view> parts = split(inBrackets.substr(full ? 1 : 0), ',');
    const std::optional<std::int64_t> x = parseWhole(parts.front());
    const std::optional<std::int64_t> y = parseWhole(parts.back());
    if (parts.size() != 2 || !x || !y) {
        return std::nullopt;
    }
    return blocks::Kick{{static_cast<int>(std::clamp(*x, -kFar, kFar)),
                         static_cast<int>(std::clamp(*y, -kFar, kFar))},
                        full};
}

blocks::Kicks parseTests(const Property& property) {
    blocks::Kicks tests;
    for (std::string_view rest = trim(property.value); !rest.empty();) {
        const std::size_t close = rest.find(')');
        const bool bracketed = rest[0] == '(' && close != std::string_view::npos;
        const std::optional<blocks::Kick> test =
            bracketed ? parseTest(rest.substr(1, close - 1)) : std::nullopt;
        if (!test) {
            Place place = property.place;
            place.column += static_cast<int>(rest.data() - property.value.data());
            throw InputError(place,
                             "this is no kick; write tests such as (-1,+2) or (@1,-2), or name "
                             "another entry, as in &L.NE");
        }
        tests.push_back(*test);
        rest = trim(rest.substr(close + 1));
    }
    return tests;
}

class KickFileReader {
public:
    KickFileReader(std::string_view text, std::string source)
        : source_(std::move(source)), properties_(readProperties(text, source_)) {}

    ImportedRules read(blocks::Spec spec) && {
        if (properties_.empty()) {
            throw InputError({source_},
                             "there are no kicks here; expected lines such as T.NE=(0,0)(-1,0)");
        }
        for (const auto& [key, property] : properties_) {
            if (!isTurnKey(key)) {
                throw InputError({source_, property.place.line, 1},
                                 fmt::format("'{}' names no turn; use one of the pieces {}, a dot, "
                                             "and two of the states N, E, S and W, as in T.NE",
                                             key, kKickFilePieces));
            }
            hasHalfTurns_ =
                hasHalfTurns_ || (kCompass.find(key[2]) + kCompass.find(key[3])) % 2 == 0;
        }
        std::vector<blocks::TurnKicks> kicks;
        for (const blocks::PieceSpec& piece : spec.pieces) {
            const auto table =
                std::ranges::find(spec.kickTables, piece.kicks, &blocks::KickTable::name);
            kicks.push_back(kicksOf(
                piece, table == spec.kickTables.end() ? blocks::TurnKicks{} : table->turns));
        }
        shareKickTables(spec, kicks);
        spec.settings.turn.half = hasHalfTurns_;
        noteMissing(missingQuarters_, "they keep the base preset's kicks");
        noteMissing(missingHalves_, "those half turns always fail");
        return {"", std::move(spec), std::move(notes_)};
    }

private:
    /// By orientation: where the centre cell lies from the piece's origin.
    std::array<Point, 4> centresOf(const blocks::PieceSpec& piece) const {
        // solution-finder turns a piece about the same cell as fumen does.
        std::vector<Point> cells = fumen::Piece{*fumen::minoFor(symbolOf(piece.id))}.cells();
        const std::array<blocks::Shape, 4> shapes = shapesOf(piece);
        std::array<Point, 4> centres;
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            const blocks::Shape theirs = blocks::Shape::of(cells);
            if (!theirs.sameCellsAs(shapes[i])) {
                throw InputError(
                    {source_},
                    fmt::format("these kicks are for the SRS shapes, and piece {} has another",
                                piece.name));
            }
            centres[i] = {shapes[i].left - theirs.left, shapes[i].bottom - theirs.bottom};
            for (Point& cell : cells) {
                cell = {cell.y, -cell.x};
            }
        }
        return centres;
    }

    blocks::TurnKicks kicksOf(const blocks::PieceSpec& piece, blocks::TurnKicks kicks) {
        if (kKickFilePieces.find(symbolOf(piece.id)) == std::string_view::npos) {
            return kicks;
        }
        const std::array<Point, 4> centres = centresOf(piece);
        for (const blocks::Orientation from : blocks::kOrientations) {
            for (const blocks::Turn turn : blocks::kTurns) {
                const std::size_t to = indexOf(turned(from, turn));
                const std::string key{symbolOf(piece.id), '.', kCompass[indexOf(from)],
                                      kCompass[to]};
                if (properties_.contains(key)) {
                    kicks.of(from, turn) = testsOf(key, centres[indexOf(from)] - centres[to]);
                } else if (turn != blocks::Turn::Half) {
                    missingQuarters_.push_back(key);
                } else if (hasHalfTurns_) {
                    kicks.of(from, turn).clear();
                    missingHalves_.push_back(key);
                }
            }
        }
        return kicks;
    }

    const Property& resolve(const std::string& key) const {
        const Property* property = &properties_.at(key);
        for (std::size_t hops = 0; property->value.starts_with('&'); ++hops) {
            const std::string_view target = trim(std::string_view(property->value).substr(1));
            const auto found = properties_.find(target);
            if (found == properties_.end()) {
                throw InputError(
                    property->place,
                    fmt::format("there is no entry '{}'; after &, name one that the file has",
                                target));
            }
            if (hops > properties_.size()) {
                throw InputError(
                    property->place,
                    fmt::format("the references from {} go round in a circle; one must list tests",
                                key));
            }
            property = &found->second;
        }
        return *property;
    }

    /// The file moves the centre cell; a table moves the box, in which that cell shifts too.
    blocks::Kicks testsOf(const std::string& key, Point centreShift) {
        blocks::Kicks tests = parseTests(resolve(key));
        const std::size_t given = tests.size();
        for (blocks::Kick& test : tests) {
            test.offset = test.offset + centreShift;
        }
        std::erase_if(tests, [](const blocks::Kick& test) {
            return std::max(std::abs(test.offset.x), std::abs(test.offset.y)) >
                   blocks::kMaxKickDistance;
        });
        tests.resize(std::min<std::size_t>(tests.size(), blocks::kMaxKickTests));
        if (given == 0) {
            notes_.push_back({properties_.at(key).place,
                              key + " lists no test, so that turn always fails", Severity::Warning,
                              key});
        } else if (tests.size() < given) {
            notes_.push_back(
                {properties_.at(key).place,
                 fmt::format(
                     "{} keeps {} of its {} tests: a turn has at most {}, each within {} cells",
                     key, tests.size(), given, blocks::kMaxKickTests, blocks::kMaxKickDistance),
                 Severity::Warning, key});
        }
        return tests;
    }

    void noteMissing(const std::vector<std::string>& keys, std::string_view result) {
        if (!keys.empty()) {
            notes_.push_back({{source_},
                              fmt::format("the file lacks {}: {}", join(keys, ", "), result),
                              Severity::Warning});
        }
    }

    std::string source_;
    Properties properties_;
    bool hasHalfTurns_ = false;
    std::vector<std::string> missingQuarters_;
    std::vector<std::string> missingHalves_;
    Diagnostics notes_;
};

}  // namespace

bool looksLikeKickFile(std::string_view text) {
    return std::ranges::any_of(splitLines(text), [](std::string_view line) {
        const std::size_t separator = line.find_first_of("=:");
        return separator != std::string_view::npos && isTurnKey(trim(line.substr(0, separator)));
    });
}

ImportedRules importKickFile(std::string_view text, const std::string& source, blocks::Spec base) {
    return KickFileReader(text, source).read(std::move(base));
}

}  // namespace minolab::io
