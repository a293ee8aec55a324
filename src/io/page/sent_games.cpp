#include "io/page/sent_games.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/documents/document_keys.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/limits.hpp"
#include "io/page/setup_json.hpp"
#include "io/text/json.hpp"
#include "io/text/packing.hpp"

namespace minolab::io {
namespace {

// No spaces, so that a mail program does not wrap them.
constexpr std::string_view kMessageBegins = "BEGIN-MINOLAB-GAMES";
constexpr std::string_view kMessageEnds = "END-MINOLAB-GAMES";
constexpr int kMessageFormat = 1;
constexpr int kMaxSentGames = 10'000;

/// What one text may still cost. A few packed bytes can stand for hours of play.
struct SentBudget {
    std::size_t bytes = kMaxFileBytes;
    Frame frames = kMaxFrames;
    int games = kMaxSentGames;
};

template <Playable G>
Replay<G> readSentSetup(const Json& level, const std::string& source) {
    const std::string setup = level.at("setup");
    parseJson(setup, {source});  // For its limits, which the page's engine does without.
    const Table keys = readSetupJson(setup, source);
    KeyReader reader(keys, source);
    Replay<G> replay{level.at("title")};
    typename G::Spec spec;
    replay.recording.rules = readSetup<G>(reader, spec, replay.recording.start);
    reader.rejectUnknownKeys();
    if (hasErrors(reader.faults())) {
        const Diagnostics& faults = reader.faults();
        throw InputError(
            {source},
            "its rules are not valid: " +
                std::ranges::find(faults, Severity::Error, &Diagnostic::severity)->message);
    }
    return replay;
}

/// One level of one variant, as a game with no inputs yet.
SentGame readSentLevel(const Json& level, const std::string& source) {
    const bool isFruit = level.at("game").get<std::string>() == fruit::Game::kName;
    return {.replay = isFruit ? AnyReplay(readSentSetup<fruit::Game>(level, source))
                              : AnyReplay(readSentSetup<blocks::Game>(level, source)),
            .variant = level.at("variant"),
            .level = std::clamp(level.at("number").get<int>(), 0, kMaxLevels)};
}

class MessageReader {
public:
    explicit MessageReader(std::string source) : source_(std::move(source)) {}

    void read(std::string_view packed, const Place& place) {
        try {
            const std::optional<std::string> text = unpackText(packed, budget_.bytes);
            if (!text) {
                throw InputError(place, "these games are damaged or too large; ask for them again");
            }
            budget_.bytes -= text->size();
            result_.messages.push_back(readMessage(parseJson(*text, place), place));
        } catch (const InputError& error) {
            passOver(error.diagnostics().front());
        } catch (const Json::exception&) {
            passOver({place, "these games are not as a page writes them; ask for them again"});
        }
    }

    void passOver(Diagnostic fault) {
        fault.severity = Severity::Warning;
        result_.passedOver.push_back(std::move(fault));
    }

    SentMessages finish() && {
        if (result_.messages.empty()) {
            if (result_.passedOver.empty()) {
                throw InputError({source_}, fmt::format("there are no games here; what a page "
                                                        "sends starts with {}",
                                                        kMessageBegins));
            }
            throw InputError(result_.passedOver.front().place, result_.passedOver.front().message);
        }
        return std::move(result_);
    }

private:
    SentGames readMessage(const Json& json, const Place& place) {
        if (json.at("format") != kMessageFormat) {
            throw InputError(place, "these games come from a page made by a newer Minolab");
        }
        SentGames message{.title = json.at("title"),
                          .tester = json.at("tester"),
                          .sent = json.at("sent"),
                          .name = json.at("name"),
                          .comment = json.at("comment")};
        if (const Json& rating = json.at("rating"); !rating.is_null()) {
            if (!rating.is_number_integer() || rating < 1 || rating > kBestRating) {
                throw InputError(place, fmt::format("a rating is from 1 to {}", kBestRating));
            }
            message.rating = rating.get<int>();
        }
        for (const Json& variant : json.at("variants")) {
            message.variants.push_back({variant.at("name"), variant.at("shownAs")});
        }
        if (const Json& preferred = json.at("preferred"); !preferred.is_null()) {
            message.preferred = preferred.get<std::string>();
            if (!message.preferred->empty() &&
                std::ranges::count(message.variants, *message.preferred, &SentVariant::name) == 0) {
                throw InputError(place, "the variant that it prefers is not among its variants");
            }
        }
        const std::size_t count = std::max(json.at("levels").size(), json.at("games").size());
        if (std::cmp_greater(count, budget_.games)) {
            throw InputError(place,
                             fmt::format("one file may hold at most {} games", kMaxSentGames));
        }
        budget_.games -= static_cast<int>(count);
        std::vector<SentGame> levels;
        for (const Json& level : json.at("levels")) {
            levels.push_back(readSentLevel(level, source_));
        }
        int number = 0;
        for (const Json& game : json.at("games")) {
            ++number;
            try {
                message.games.push_back(readGame(game, levels));
            } catch (const InputError& error) {
                passOver({place, fmt::format("game {} is passed over: {}", number,
                                             error.diagnostics().front().message)});
            }
        }
        return message;
    }

    SentGame readGame(const Json& json, const std::vector<SentGame>& levels) {
        const auto level = json.at("level").get<std::size_t>();
        if (level >= levels.size()) {
            throw InputError({}, "its rules are missing");
        }
        SentGame game = levels[level];
        const bool isOver =
            std::visit([&](auto& replay) { return play(json, replay); }, game.replay);
        const SentEnding unfinished =
            json.at("gaveUp").get<bool>() ? SentEnding::GaveUp : SentEnding::Interrupted;
        game.ending = isOver ? SentEnding::Finished : unfinished;
        game.started = json.at("started");
        game.controls = json.at("controls");
        return game;
    }

    /// Returns whether the rules ended the game.
    template <Playable G>
    bool play(const Json& json, Replay<G>& replay) {
        const auto spent = [] {
            return InputError({}, fmt::format("one file may hold at most {} frames", kMaxFrames));
        };
        if (budget_.frames < 0) {
            throw spent();
        }
        Recording<G>& recording = replay.recording;
        const std::optional<std::int64_t> seed = parseWhole(json.at("seed").get<std::string>());
        if (!seed) {
            throw InputError({}, "its seed is not a whole number");
        }
        recording.seed = static_cast<Seed>(*seed);
        recording.inputs = readInputs<typename G::Input>(json.at("inputs").get<std::string>(), {});
        budget_.frames -= recording.inputs.length();
        if (budget_.frames < 0) {
            throw spent();
        }
        replay.checkpoints = takeCheckpoints(recording);
        if (replay.checkpoints.back() != Checkpoint{recording.inputs.length(), json.at("hash")}) {
            throw InputError({},
                             "it does not play as recorded; it was altered, or its page was "
                             "made by a Minolab that plays differently");
        }
        return G::isOver(endOf(recording).state);
    }

    std::string source_;
    SentBudget budget_;
    SentMessages result_;
};

}  // namespace

bool looksLikeSentGames(std::string_view text) {
    return text.find(kMessageBegins) != std::string_view::npos;
}

SentMessages readSentGames(std::string_view text, const std::string& source) {
    MessageReader reader(source);
    Place place{source, 1, 1};
    for (std::size_t at = text.find(kMessageBegins); at != std::string_view::npos;) {
        place.line += static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
        text.remove_prefix(at + kMessageBegins.size());
        at = text.find(kMessageBegins);
        const std::string_view message = text.substr(0, at);
        if (const std::size_t end = message.find(kMessageEnds); end != std::string_view::npos) {
            reader.read(message.substr(0, end), place);
        } else {
            reader.passOver({place, fmt::format("these games are cut off; they must end with {}",
                                                kMessageEnds)});
        }
    }
    return std::move(reader).finish();
}

}  // namespace minolab::io
