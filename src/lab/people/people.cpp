#include "lab/people/people.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "io/documents/reading.hpp"
#include "io/exchange/importing.hpp"

namespace minolab::lab {
namespace {

using playtest::AnyRecording;

/// A variant, and a level of it.
using Slot = std::pair<std::string, int>;

/// A game as it was found, before it is known to count.
struct FoundGame {
    PlayedGame game;
    std::string source;
    std::string tester;  ///< A page's code for them, or the replay's folder.
    std::string page;    ///< Its title; empty for a replay.
    std::int64_t started = 0;
    Hash rules{};

    Slot slot() const { return {game.variant, game.level}; }
};

/// The same for all games under one preset or level, whatever the seed and the player's handling.
Hash identityOf(const io::AnyDocument& document) {
    io::AnyDocument plain = document;
    if (auto* level = std::get_if<io::BlocksDocument>(&plain);
        level != nullptr && level->spec.settings.repeat.playerMayChange) {
        for (const char* key : {"repeat.delay", "repeat.interval"}) {
            const Rule<blocks::Settings>& rule = *findRule(blocks::ruleTable(), key);
            rule.set(level->spec.settings, rule.get({}));
        }
    }
    return subjectOf(plain, {.anyDeal = true}).fingerprint();
}

template <Playable G>
io::AnyDocument documentUnder(const RulesPtr<G>& rules, const Recording<G>& recording) {
    return io::Document<G>{.spec = rules->spec, .start = recording.start};
}

Hash identityOf(const AnyRecording& recording) {
    return std::visit([](const auto& held) { return identityOf(documentUnder(held.rules, held)); },
                      recording);
}

template <Playable G>
bool wasEdited(const Recording<G>& recording) {
    return std::ranges::any_of(recording.edits, [&](const Edit<G>& edit) {
        return edit.rules() == nullptr ||
               identityOf(documentUnder(*edit.rules(), recording)) != identityOf(recording);
    });
}

/// Of the whole course of the game. A copy has the same, whatever its file.
Hash courseOf(const FoundGame& found) {
    Hasher hasher;
    hasher.add(found.rules, found.game.row.seed, found.game.row.frames);
    std::visit(
        [&]<class G>(const Recording<G>& recording) {
            for (const Checkpoint& checkpoint : takeCheckpoints(recording)) {
                hasher.add(checkpoint.frame, checkpoint.hash);
            }
        },
        found.game.recording);
    return hasher.result();
}

std::vector<io::Path> filesAmong(std::span<const io::Path> paths) {
    namespace fs = std::filesystem;
    std::vector<io::Path> files;
    for (const io::Path& path : paths) {
        std::error_code unknown;
        std::set<io::Path> inside;
        fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied,
                                               unknown);
        if (unknown) {
            inside.insert(path);
        }
        for (; !unknown && entry != end(entry) && inside.size() <= kMaxPeopleFiles;
             entry.increment(unknown)) {
            if (io::toText(entry->path().filename()).starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (std::error_code vanished; entry->is_regular_file(vanished)) {
                inside.insert(entry->path());
            }
        }
        files.insert(files.end(), inside.begin(), inside.end());
        if (files.size() > kMaxPeopleFiles) {
            throw InputError({io::toText(path)},
                             fmt::format("at most {} files can be read at once", kMaxPeopleFiles));
        }
    }
    return files;
}

class PeopleReader {
public:
    void read(const io::Path& path) try {
        const io::Source source = io::readSource(path);
        if (io::looksLikeSentGames(source.text) && !io::isMinolabFile(source)) {
            readSent(source);
        } else {
            readReplay(source, path);
        }
    } catch (const InputError& error) {
        passOver(error.diagnostics().front());
    }

    People finish(const std::optional<io::Content>& rules) {
        std::map<Hash, Slot> accepted = rules ? slotsOf(*rules) : commonestRules();
        acceptRestOfPages(accepted);
        std::map<std::string, int> foreign;
        std::vector<FoundGame> kept;
        for (FoundGame& found : found_) {
            const auto slot = accepted.find(found.rules);
            // The figures of the two games cannot stand in one table.
            const bool isOtherGame =
                !kept.empty() && kept[0].game.recording.index() != found.game.recording.index();
            if (slot == accepted.end() || isOtherGame) {
                ++foreign[found.source];
                continue;
            }
            if (found.slot() == Slot{}) {
                std::tie(found.game.variant, found.game.level) = slot->second;
            }
            kept.push_back(std::move(found));
        }
        for (const auto& [source, games] : foreign) {
            passOver(
                {{source}, fmt::format("it has {} under other rules", counted(games, "game"))});
        }
        keepDistinct(kept);
        return std::move(people_);
    }

private:
    void passOver(Diagnostic fault) {
        fault.severity = Severity::Warning;
        people_.passedOver.push_back(std::move(fault));
    }

    void add(FoundGame found, const io::AnyReplay& replay) {
        std::visit(
            [&](const auto& held) {
                found.game.recording = held.recording;
                found.game.title = held.title;
            },
            replay);
        found.game.row = playtest::rowOf(found.game.recording);
        found.game.gaveUp = found.game.gaveUp && found.game.row.isCapped();
        found.rules = identityOf(found.game.recording);
        found_.push_back(std::move(found));
    }

    void readSent(const io::Source& source) {
        io::SentMessages sent = io::readSentGames(source.text, source.name);
        std::ranges::for_each(sent.passedOver,
                              [this](const Diagnostic& fault) { passOver(fault); });
        for (io::SentGames& message : sent.messages) {
            for (const io::SentGame& game : std::exchange(message.games, {})) {
                add({.game = {.variant = game.variant,
                              .level = game.level,
                              .gaveUp = game.ending == io::SentEnding::GaveUp},
                     .source = source.name,
                     .tester = message.tester,
                     .page = message.title,
                     .started = game.started},
                    game.replay);
            }
            if (io::SentGames& latest = answers_[message.tester]; message.sent >= latest.sent) {
                latest = std::move(message);
            }
        }
    }

    void readReplay(const io::Source& source, const io::Path& path) {
        const std::optional<io::Content> content =
            io::isMinolabFile(source) ? std::optional(io::readContent(source).content)
                                      : std::nullopt;
        const auto* replay = content ? std::get_if<io::AnyReplay>(&*content) : nullptr;
        if (replay == nullptr) {
            throw InputError({source.name},
                             "it is neither a replay nor games sent from a web page");
        }
        std::visit(
            [&](const auto& held) {
                if (const std::optional<Frame> frame =
                        findMismatch(held.recording, held.checkpoints)) {
                    throw InputError({source.name}, describeMismatch(*frame));
                }
                if (wasEdited(held.recording)) {
                    throw InputError({source.name},
                                     "its rules or board were edited during the game");
                }
            },
            *replay);
        const io::Path folder = std::filesystem::absolute(path).lexically_normal().parent_path();
        answers_[io::toText(folder)].name = io::toText(folder.filename());
        add({.game = {.gaveUp = true}, .source = source.name, .tester = io::toText(folder)},
            *replay);
    }

    static std::map<Hash, Slot> slotsOf(const io::Content& content) {
        const auto* pack = std::get_if<io::Pack>(&content);
        if (pack == nullptr) {
            return {{identityOf(io::documentIn(content, "")), {}}};
        }
        std::map<Hash, Slot> slots;
        for (std::size_t i = 0; i < pack->levels.size(); ++i) {
            slots.emplace(identityOf(pack->levels[i]), Slot{"", i + 1});
        }
        return slots;
    }

    /// The first of those that most of the chosen games were played under.
    template <class Choose>
    const FoundGame* commonest(Choose isChosen) const {
        std::map<Hash, int> games;
        const FoundGame* best = nullptr;
        for (const FoundGame& found : found_) {
            if (isChosen(found)) {
                const int count = ++games[found.rules];
                best = best == nullptr || count > games[best->rules] ? &found : best;
            }
        }
        return best;
    }

    std::map<Hash, Slot> commonestRules() const {
        const FoundGame* best = commonest([](const FoundGame&) { return true; });
        return best != nullptr ? std::map<Hash, Slot>{{best->rules, {}}} : std::map<Hash, Slot>();
    }

    /// A page that plays accepted rules brings its other variants and levels with it.
    void acceptRestOfPages(std::map<Hash, Slot>& accepted) const {
        std::set<std::string> pages;
        std::set<Slot> taken;
        for (const FoundGame& found : found_) {
            if (found.slot() != Slot{} && accepted.contains(found.rules)) {
                pages.insert(found.page);
                accepted[found.rules] = found.slot();
                taken.insert(found.slot());
            }
        }
        for (const auto& [rules, slot] : accepted) {
            taken.insert(slot);
        }
        for (const FoundGame& found : found_) {
            if (found.slot() != Slot{} && pages.contains(found.page) &&
                taken.insert(found.slot()).second) {
                const FoundGame* best = commonest([&](const FoundGame& other) {
                    return other.slot() == found.slot() && pages.contains(other.page);
                });
                accepted.emplace(best->rules, best->slot());
            }
        }
    }

    /// Each message repeats its tester's earlier games, and may have the rest of an unfinished one.
    void keepDistinct(std::vector<FoundGame>& games) {
        std::map<std::pair<std::string, std::int64_t>, std::size_t> sent;
        std::set<Hash> courses;
        for (FoundGame& found : games) {
            if (found.started == 0) {
                continue;
            }
            courses.insert(courseOf(found));
            const auto [place, isNew] =
                sent.try_emplace({found.tester, found.started}, people_.games.size());
            if (isNew) {
                keep(found);
                continue;
            }
            ++people_.duplicates;
            PlayedGame& kept = people_.games[place->second];
            if (std::tie(found.game.row.frames, found.game.gaveUp) >
                std::tie(kept.row.frames, kept.gaveUp)) {
                found.game.person = kept.person;
                kept = found.game;
            }
        }
        for (FoundGame& found : games) {
            if (found.started == 0 && courses.insert(courseOf(found)).second) {
                keep(found);
            } else if (found.started == 0) {
                ++people_.duplicates;
            }
        }
    }

    void keep(FoundGame& found) {
        const auto [person, isNew] =
            personOf_.try_emplace(found.tester, static_cast<int>(people_.persons.size()));
        if (isNew) {
            const io::SentGames& answers = answers_[found.tester];
            const std::string wanted = trim(answers.name).empty() ? "Unnamed" : answers.name;
            std::string name = wanted;
            while (!names_.insert(name).second) {
                name = fmt::format("{} {}", wanted, ++namesakes_[wanted] + 1);
            }
            people_.persons.push_back(
                {name, answers.rating, answers.comment, answers.preferred, answers.variants});
        }
        if (people_.title.empty()) {
            people_.title = found.page.empty() ? found.game.title : found.page;
        }
        found.game.person = person->second;
        people_.games.push_back(found.game);
    }

    std::vector<FoundGame> found_;
    std::map<std::string, io::SentGames> answers_;  ///< By tester, without their games.
    std::map<std::string, int> personOf_;
    std::set<std::string> names_;
    std::map<std::string, int> namesakes_;
    People people_;
};

}  // namespace

People readPeople(std::span<const io::Path> paths, const std::optional<io::Content>& rules,
                  Progress* progress) {
    const std::vector<io::Path> files = filesAmong(paths);
    PeopleReader reader;
    for (std::size_t i = 0; i < files.size() && (progress == nullptr || !progress->cancelled());
         ++i) {
        reader.read(files[i]);
        if (progress != nullptr) {
            progress->report(static_cast<double>(i) / static_cast<double>(files.size()));
        }
    }
    return reader.finish(rules);
}

playtest::Subject subjectOf(const AnyRecording& recording, const Conditions& conditions) {
    return std::visit(
        [&](const auto& held) { return subjectOf(documentUnder(held.rules, held), conditions); },
        recording);
}

}  // namespace minolab::lab
