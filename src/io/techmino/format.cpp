#include "io/techmino/format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "io/exchange/position.hpp"
#include "io/limits.hpp"
#include "io/text/packing.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kFieldLabel = "Techmino Field:";
constexpr std::string_view kSequenceLabel = "Techmino SEQ:";
constexpr std::string_view kQuestLabel = "Techmino Quest:";
/// By a cell's byte: a mark, empty, 16 colours of which the pieces have seven, then special blocks.
constexpr std::string_view kTechminoCells = "..ZXLOXXSXIXJXXTXXXXXXXXXXXX";
constexpr char kEmptyByte = 1;
constexpr char kGarbageByte = 21;
/// From 'a' on.
constexpr std::string_view kTechminoPieces = "ZSJLTOI";

class TechminoReader {
public:
    explicit TechminoReader(std::string source) : source_(std::move(source)) {}

    /// One for each field between '!'s.
    std::vector<Position> fields(std::string_view text) {
        std::vector<Position> pages;
        for (const std::string_view field : split(text, '!')) {
            if (!trim(field).empty()) {
                pages.push_back(pageOf(unpacked(field)));
            }
        }
        if (pages.empty()) {
            fail("it has no field");
        }
        return pages;
    }

    /// A piece, then perhaps a character for the length of its run.
    std::string sequence(std::string_view text) {
        std::string queue;
        std::optional<std::size_t> piece;
        for (const char c : text) {
            const bool isRun = c >= '"' && c <= '`';
            if (isRun ? !piece : c < 'a' || c > '}') {
                fail("its sequence has a character that is no piece");
            }
            const std::size_t index = isRun ? *piece : c - 'a';
            piece = isRun ? std::nullopt : std::optional(index);
            if (index < kTechminoPieces.size()) {
                queue.append(isRun ? c - '!' : 1, kTechminoPieces[index]);
            } else {
                noteOnce(notes, "Pieces that are no tetromino were left out of the queue.");
            }
        }
        return queue;
    }

    /// OPTIONS!SEQUENCE!MISSIONS!FIELD!…
    std::vector<Position> quest(std::string_view text) {
        const std::vector<std::string_view> parts = split(text, '!');
        if (parts.size() < 4 || parts[0].size() < 3) {
            fail("a quest has options, a sequence, missions and a field");
        }
        std::vector<Position> pages = fields(text.substr(parts[3].data() - text.data()));
        if (const std::string_view randomizer = parts[0].substr(3);
            randomizer == "fixed" || randomizer == "loop") {
            pages.front().queue = sequence(parts[1]);
        } else if (!parts[1].empty()) {
            notes.emplace_back(
                "The quest's sequence is dealt at random, so the rules deal in its place.");
        }
        if (!parts[2].empty() || !parts[0].starts_with("1")) {
            notes.emplace_back("The quest's missions and its number of holds were passed over.");
        }
        return pages;
    }

    Notes notes;

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(
            {source_},
            fmt::format("the Techmino code cannot be read: {}; copy all of it again", cause));
    }

    std::string unpacked(std::string_view field) const {
        std::optional<std::string> bytes = unpackText(field, kMaxUnpackedBytes);
        if (!bytes) {
            fail(fmt::format("a field is damaged or cut off, or unpacks to over {} bytes",
                             kMaxUnpackedBytes));
        }
        return std::move(*bytes);
    }

    Position pageOf(std::string_view bytes) {
        Position page;
        for (const char byte : bytes) {
            const std::size_t code = static_cast<unsigned char>(byte) % 32;
            if (code >= kTechminoCells.size() || bytes.size() % kUsualWidth != 0) {
                fail("a field has a part row, or a cell of no known kind");
            }
            if (code == 0) {
                noteOnce(notes, "Cells that must stay empty are plain empty cells here.");
            }
            page.cells += kTechminoCells[code];
        }
        page.flipRows();
        return page;
    }

    std::string source_;
};

/// The first, where it stands in the text.
std::optional<std::string_view> findLabel(std::string_view text) {
    constexpr std::string_view kGame = "Techmino ";
    for (std::size_t at = text.find(kGame); at != std::string_view::npos;
         at = text.find(kGame, at + 1)) {
        for (const std::string_view label : {kFieldLabel, kSequenceLabel, kQuestLabel}) {
            if (text.substr(at).starts_with(label)) {
                return text.substr(at, label.size());
            }
        }
    }
    return std::nullopt;
}

/// A code has no blanks. A field ends in a checksum, so it may go on over lines of one word each.
std::size_t lengthOfCode(std::string_view text, std::string_view label) {
    std::size_t end = std::min(text.find_first_of(" \t\n"), text.size());
    while (label != kSequenceLabel && end < text.size() && text[end] == '\n' &&
           text[end - 1] != '=' && text[end - 1] != '!') {
        const std::size_t next = std::min(text.find_first_of(" \t\n", end + 1), text.size());
        if (next == end + 1 || (next < text.size() && text[next] != '\n')) {
            break;
        }
        end = next;
    }
    return end;
}

std::string techminoFieldOf(Position position, Notes& notes) {
    position.resize({kUsualWidth, std::max(position.height(), 1)}, notes);
    position.flipRows();
    std::string bytes;
    for (const char cell : position.cells) {
        bytes += cell == '.'
                     ? kEmptyByte
                     : (cell == 'X' ? kGarbageByte : static_cast<char>(kTechminoCells.find(cell)));
    }
    std::string text = packAsText(bytes);
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

}  // namespace

std::optional<Imported> readTechmino(const Source& source, const GivenRules& rules) {
    std::string_view text = trim(source.text);
    TechminoReader reader(source.name);
    // Without its label, or under another, a field shows zlib's header.
    if (const std::string_view bare = trim(text.substr(text.find(':') + 1));
        !findLabel(text) && bare.starts_with("eJ") && fromBase64(bare, Base64::Standard)) {
        const std::vector<Position> pages = reader.fields(bare);
        return importPositions(source, pages, rules, std::move(reader.notes));
    }
    std::vector<Position> pages;
    std::string queue;
    bool passedOver = false;
    std::optional<std::string_view> label = findLabel(text);
    if (!label) {
        return std::nullopt;
    }
    for (; label; label = findLabel(text)) {
        const auto start = static_cast<std::size_t>(label->data() - text.data());
        passedOver = passedOver || !trim(text.substr(0, start)).empty();
        text = trim(text.substr(start + label->size()));
        const std::string_view code = text.substr(0, lengthOfCode(text, *label));
        text.remove_prefix(code.size());
        if (*label == kSequenceLabel) {
            queue += reader.sequence(code);
        } else {
            std::ranges::move(*label == kQuestLabel ? reader.quest(code) : reader.fields(code),
                              std::back_inserter(pages));
        }
    }
    if (passedOver || !trim(text).empty()) {
        reader.notes.emplace_back("The text around the Techmino code was passed over.");
    }
    pages.resize(std::max<std::size_t>(pages.size(), 1));
    pages.front().queue += queue;
    for (std::size_t page = 0; pages.size() > 1 && page < pages.size(); ++page) {
        pages[page].title = fmt::format("Page {}", page + 1);
    }
    return importPositions(source, pages, rules, std::move(reader.notes));
}

Exported writeTechmino(const Content& content, const ExportOptions& options,
                       Progress& /*progress*/) {
    Notes notes;
    const AnyDocument level = shownLevel(content, options, notes);
    const Position position = positionOf(level, notes);
    if (!position.held.empty()) {
        notes.emplace_back("Techmino starts with an empty hold, so the held piece is left out.");
    }
    const std::string field = techminoFieldOf(position, notes);
    if (position.queue.empty()) {
        return {fmt::format("{}{}", kFieldLabel, field), std::move(notes)};
    }
    std::string sequence;
    for (const char piece : position.queue) {
        sequence += static_cast<char>('a' + kTechminoPieces.find(piece));
    }
    const int holds = std::get<BlocksDocument>(level).spec.settings.deal.hold ? 1 : 0;
    return {fmt::format("{}{}ZZfixed!{}!!{}!", kQuestLabel, holds, sequence, field),
            std::move(notes)};
}

}  // namespace minolab::io
