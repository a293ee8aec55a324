#include "io/documents/document_keys.hpp"

#include <fmt/format.h>

#include "io/documents/games/inputs.hpp"
#include "io/fumen/codec.hpp"
#include "io/limits.hpp"
#include "io/text/toml_reader.hpp"

namespace minolab::io {
namespace {

template <Playable G>
const typename G::Spec& baseSpec(const std::string& name, Bases& bases) {
    const auto* base = std::get_if<Document<G>>(&bases.find(name));
    if (base == nullptr) {
        throw InputError({name}, fmt::format("it is a preset of another game than {}", G::kName));
    }
    return base->spec;
}

template <Playable G>
void readBase(KeyReader& reader, Document<G>& document, Bases& bases) {
    reader.read({"extends"}, document.extends);
    if (document.extends.empty()) {
        return;
    }
    try {
        document.spec = baseSpec<G>(document.extends, bases);
    } catch (const InputError& error) {
        // With no base, every later fault would only be an echo of this one.
        throw InputError(reader.placeOf({"extends"}),
                         "cannot extend " + toText(error.diagnostics().front()));
    }
}

template <Playable G>
Document<G> readDocumentOf(KeyReader& reader, Bases& bases) {
    Document<G> document;
    readBase(reader, document, bases);
    readSetup<G>(reader, document.spec, document.start);
    readDetails(reader, document);
    reader.rejectUnknownKeys();
    return document;
}

/// `rulesOf(spec, base)` gives the keys of the rules.
template <Playable G, class RulesOf>
Keys describeDocumentOf(const Document<G>& document, Bases& bases, RulesOf rulesOf) {
    static const typename G::Spec kBlank;
    const typename G::Spec* base = &kBlank;
    std::string extends = document.extends;
    try {
        base = extends.empty() ? base : &baseSpec<G>(extends, bases);
    } catch (const InputError&) {
        extends.clear();
    }
    Keys keys;
    for (const auto& [name, text] : {std::pair{"extends", extends},
                                     {"title", document.title},
                                     {"notes", document.notes},
                                     {"fumen_page", document.fumenPage}}) {
        keys.all.set({name}, text);
        keys.implied.set({name}, "");
    }
    keys.include(rulesOf(document.spec, *base));
    keys.include({describe(document.start), describe(typename G::Start{})});
    if (document.seed) {
        keys.all.set({"start", "seed"}, toValue(*document.seed));
    }
    if (document.solution) {
        keys.all.set({"solution", "seed"}, toValue(document.solution->seed));
        keys.all.set({"solution", "inputs"}, writeInputs(document.solution->inputs));
    }
    return keys;
}

Frame solutionFrames(const AnyDocument& level) {
    return std::visit(
        [](const auto& held) { return held.solution ? held.solution->inputs.length() : 0; }, level);
}

}  // namespace

Bases::Bases(const Source& source, const Bases* parent) : Bases(source, kOnDisk, parent) {}

Bases::Bases(const Source& source, const BaseLookup& lookup, const Bases* parent)
    : lookup_(lookup), extender_{.name = source.name, .path = source.path}, parent_(parent) {}

const AnyDocument& Bases::find(const std::string& name) {
    if (const auto known = found_.find(name); known != found_.end()) {
        return known->second;
    }
    // A pack whose base is lost would otherwise search the disk once for each level.
    if (const auto known = lost_.find(name); known != lost_.end()) {
        throw InputError(known->second);
    }
    try {
        return found_.emplace(name, read(name)).first->second;
    } catch (const InputError& error) {
        lost_.emplace(name, error.diagnostics());
        throw;
    }
}

AnyDocument Bases::read(const std::string& name) {
    const Source source = lookup_.find(name, extender_);
    int length = 0;
    for (const Bases* link = this; link != nullptr; link = link->parent_) {
        if (lookup_.identify(link->extender_) == lookup_.identify(source)) {
            throw InputError({name}, "that makes a cycle; no preset may extend itself");
        }
        if (++length > kMaxExtendsChain) {
            throw InputError({name}, fmt::format("the chain of presets that extend each other may "
                                                 "be at most {} long",
                                                 kMaxExtendsChain));
        }
    }
    const Table table = parseToml(source.text, source.name);
    KeyReader reader(table, source.name);
    const Header header = readHeader(reader);
    if (header.kind == FileKind::Pack || header.kind == FileKind::Replay) {
        throw InputError({name}, "it is a pack or a replay; only a preset or level can be a base");
    }
    Bases further(source, lookup_, this);
    AnyDocument base = readDocument(reader, header.game, further);
    reader.throwIfFailed();
    files_.insert(files_.end(), further.files_.begin(), further.files_.end());
    if (source.path) {
        files_.push_back(*source.path);
    }
    return base;
}

AnyDocument readDocument(KeyReader& reader, GameKind game, Bases& bases) {
    if (game == GameKind::Fruit) {
        return readDocumentOf<fruit::Game>(reader, bases);
    }
    return readDocumentOf<blocks::Game>(reader, bases);
}

template <Playable G>
void readDetails(KeyReader& reader, Document<G>& document) {
    reader.read({"title"}, document.title);
    reader.read({"notes"}, document.notes);
    readSeed(reader, {"start", "seed"}, document.seed);
    std::optional<Seed> solutionSeed = document.solution ? document.solution->seed : document.seed;
    readSeed(reader, {"solution", "seed"}, solutionSeed);
    if (document.solution) {
        document.solution->seed = solutionSeed.value_or(Seed{});
    }
    reader.parse({"solution", "inputs"}, [&](const std::string& text, const Place& origin) {
        document.solution = {solutionSeed.value_or(Seed{}),
                             readInputs<typename G::Input>(text, origin)};
    });
    reader.parse({"fumen_page"}, [&](const std::string& text, const Place& origin) {
        document.fumenPage =
            text.empty() ? "" : fumen::encode({fumen::decode(text, origin).front()});
    });
}

Pack readPack(const Table& table, KeyReader& reader, GameKind usualGame, Bases& bases,
              const TakeLevel& take) {
    Pack pack;
    reader.read({"title"}, pack.title);
    reader.read({"notes"}, pack.notes);
    reader.skip({"levels"});
    reader.rejectUnknownKeys();
    const std::vector<std::string> names = reader.sections({"levels"});
    if (names.empty() || names.size() > kMaxLevels) {
        reader.fail({"levels"}, fmt::format("the pack has {} levels; it must have 1 to {}, headed "
                                            "[levels.1], [levels.2] and so on",
                                            names.size(), kMaxLevels));
    }
    reader.throwIfFailed();

    Frame frames = 0;
    for (const std::string& name : names) {
        // Hundreds of keys are looked up for each level, so it gets a table of its own.
        Table own;
        for (const Entry* entry : table.below({"levels", name})) {
            own.add({{entry->key.begin() + 2, entry->key.end()},
                     entry->value,
                     entry->place,
                     entry->end,
                     entry->keyColumn});
        }
        KeyReader levelReader(own, reader.source());
        GameKind game = usualGame;
        readGame(levelReader, game);
        AnyDocument level = readDocument(levelReader, game, bases);
        frames += solutionFrames(level);
        if (frames > kMaxFrames) {
            levelReader.fail(
                {"solution", "inputs"},
                fmt::format("a pack's solutions may have {} frames in all", kMaxFrames));
        }
        levelReader.throwIfFailed();
        reader.report(levelReader.faults());
        take({"levels", name}, std::move(level));
    }
    return pack;
}

template <Playable G>
RulesPtr<G> readSetup(KeyReader& reader, typename G::Spec& spec, typename G::Start& start) {
    readSpec(reader, spec);
    // A value that was refused leaves a hole, which compiling would only report again.
    const Compiled<typename G::Rules> compiled =
        hasErrors(reader.faults()) ? Compiled<typename G::Rules>() : G::compile(spec);
    reader.report(compiled.diagnostics);
    if (!compiled.rules) {
        const Table startKeys = describe(start);
        for (const Entry& entry : startKeys.entries()) {
            reader.take(entry.key);
        }
        return nullptr;
    }
    readStart(reader, *compiled.rules, start);
    reader.report(G::check(*compiled.rules, start));
    G::fit(*compiled.rules, start);
    return compiled.rules;
}

void Keys::include(const Keys& other, const Key& prefix) {
    all.include(other.all, prefix);
    implied.include(other.implied, prefix);
}

Keys describeDocument(const AnyDocument& document, Bases& bases) {
    const auto rulesOf = [](const auto& spec, const auto& base) {
        return Keys{describe(spec), impliedKeys(spec, base)};
    };
    return std::visit([&](const auto& held) { return describeDocumentOf(held, bases, rulesOf); },
                      document);
}

Table neededKeys(const AnyDocument& document, Bases& bases) {
    const auto rulesOf = [](const auto& spec, const auto& base) {
        return Keys{neededKeys(spec, base)};
    };
    return std::visit(
        [&](const auto& held) { return describeDocumentOf(held, bases, rulesOf).needed(); },
        document);
}

template <Playable G>
Keys describeSetup(const typename G::Spec& spec, const typename G::Spec& base,
                   const typename G::Start& start) {
    Keys keys{describe(spec), impliedKeys(spec, base)};
    keys.include({describe(start), describe(typename G::Start{})});
    return keys;
}

template void readDetails(KeyReader&, BlocksDocument&);
template void readDetails(KeyReader&, FruitDocument&);
template RulesPtr<blocks::Game> readSetup<blocks::Game>(KeyReader&, blocks::Spec&, blocks::Start&);
template RulesPtr<fruit::Game> readSetup<fruit::Game>(KeyReader&, fruit::Spec&, fruit::Start&);
template Keys describeSetup<blocks::Game>(const blocks::Spec&, const blocks::Spec&,
                                          const blocks::Start&);
template Keys describeSetup<fruit::Game>(const fruit::Spec&, const fruit::Spec&,
                                         const fruit::Start&);

}  // namespace minolab::io
