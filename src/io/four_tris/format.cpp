#include "io/four_tris/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "io/exchange/position.hpp"
#include "io/limits.hpp"
#include "io/text/packing.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kFourTrisCells = ".IJSOZLTX";
constexpr std::string_view kFourTrisPieces = "IJSOZLT";
constexpr int kPadding = 14;
constexpr int kNoPiece = 15;
constexpr std::size_t kSeedBytes = 2;
/// With its four hidden rows.
constexpr Size kFourTrisSize{kUsualWidth, 24};
/// The top four bits of an LZNT1 chunk's header; the rest are its length - 1.
constexpr unsigned kCompressedChunk = 0xB;
constexpr unsigned kStoredChunk = 0x3;

[[noreturn]] void failFourTris(const std::string& source, std::string_view cause) {
    throw InputError({source}, fmt::format("the four-tris code cannot be read: {}", cause));
}

unsigned wordAt(std::string_view bytes) {
    return static_cast<unsigned char>(bytes[0]) |
           static_cast<unsigned>(static_cast<unsigned char>(bytes[1])) << 8U;
}

/// The distance takes as many of the top bits as the output so far needs.
void copyMatch(unsigned match, std::string& output, const std::string& source) {
    const unsigned lengthBits =
        16 - std::max<unsigned>(4, std::bit_width(std::max<std::size_t>(output.size(), 1) - 1));
    const std::size_t distance = (match >> lengthBits) + 1;
    if (distance > output.size()) {
        failFourTris(source, "its board is damaged");
    }
    for (unsigned left = (match & ((1U << lengthBits) - 1)) + 3; left > 0; --left) {
        output += output[output.size() - distance];
    }
}

/// One chunk of LZNT1: a flag byte before each eight literals or matches.
std::string unpackedChunk(std::string_view chunk, const std::string& source) {
    const unsigned header = wordAt(chunk);
    std::string_view body = chunk.substr(2, (header & 0xFFFU) + 1);
    if (body.size() <= (header & 0xFFFU)) {
        failFourTris(source, "it is cut off; copy all of it");
    }
    if (header >> 12U == kStoredChunk) {
        return std::string(body);
    }
    std::string output;
    unsigned flags = 0;
    for (unsigned item = 0; !body.empty(); item = (item + 1) % 9) {
        const bool isMatch = item > 0 && ((flags >> (item - 1)) & 1U) != 0 && body.size() >= 2;
        if (item == 0) {
            flags = static_cast<unsigned char>(body[0]);
        } else if (isMatch) {
            copyMatch(wordAt(body), output, source);
        } else {
            output += body[0];
        }
        body.remove_prefix(isMatch ? 2 : 1);
        if (output.size() > kMaxUnpackedBytes) {
            failFourTris(source,
                         fmt::format("its board unpacks to over {} bytes, which is the limit",
                                     kMaxUnpackedBytes));
        }
    }
    return output;
}

void takeFourTrisBoard(std::string_view bytes, Position& position, const std::string& source) {
    const std::size_t cells =
        bytes.size() < 2 ? 0 : std::size_t{wordAt(bytes) % 256} * (wordAt(bytes) / 256);
    if (cells == 0 || (bytes.size() - 2) * 2 < cells) {
        failFourTris(source, "its board has fewer cells than its size says");
    }
    position.width = static_cast<unsigned char>(bytes[0]);
    for (const int code : halfBytesOf(bytes.substr(2))) {
        position.cells += kFourTrisCells[std::min<std::size_t>(code, kFourTrisCells.size() - 1)];
    }
    position.cells.resize(cells);
}

void takeFourTrisQueue(std::string_view bytes, Position& position, Notes& notes) {
    const std::vector<int> codes = halfBytesOf(bytes.substr(kSeedBytes));
    for (std::size_t at = 0; at < codes.size(); ++at) {
        if (codes[at] < std::ssize(kFourTrisPieces)) {
            (at == 0 ? position.held : position.queue) += kFourTrisPieces[codes[at]];
        } else if (codes[at] < kPadding) {
            noteOnce(notes, "Pieces that are no tetromino were left out of the queue.");
        }
    }
}

std::string bytesOfHalves(std::vector<std::size_t> halves) {
    halves.resize(halves.size() + halves.size() % 2, kPadding);
    std::string bytes;
    for (std::size_t at = 0; at < halves.size(); at += 2) {
        bytes += static_cast<char>(halves[at] * 16 + halves[at + 1]);
    }
    return bytes;
}

}  // namespace

std::optional<Imported> readFourTris(const Source& source, const GivenRules& rules) {
    if (std::ranges::count(source.text, '[') != 2) {
        return std::nullopt;
    }
    const std::vector<std::string_view> parts = split(source.text, '[');
    const std::string queue = fromBase64(parts[1], Base64::Url).value_or("");
    const std::string board = fromBase64(parts[2], Base64::Url).value_or("");
    const unsigned kind = board.size() > 2 ? wordAt(board) >> 12U : 0;
    if (queue.size() < kSeedBytes || (kind != kCompressedChunk && kind != kStoredChunk)) {
        return std::nullopt;
    }
    const std::size_t bar = parts[0].find('|');
    Position position{
        .title = std::string(bar == std::string_view::npos ? "" : trim(parts[0].substr(0, bar))),
        .notes = std::string(trim(parts[0].substr(bar + 1)))};
    Notes notes;
    takeFourTrisBoard(unpackedChunk(board, source.name), position, source.name);
    takeFourTrisQueue(queue, position, notes);
    if (board.find_first_not_of('\0', (wordAt(board) & 0xFFFU) + 3) != std::string::npos) {
        notes.emplace_back("The text after the four-tris code was passed over.");
    }
    return importPositions(source, {position}, rules, std::move(notes));
}

Exported writeFourTris(const Content& content, const ExportOptions& options,
                       Progress& /*progress*/) {
    Notes notes;
    Position position = positionOf(shownLevel(content, options, notes), notes);
    position.resize(kFourTrisSize, notes);
    std::vector<std::size_t> pieces{position.held.empty() ? kNoPiece
                                                          : kFourTrisPieces.find(position.held)};
    for (const char piece : position.queue) {
        pieces.push_back(kFourTrisPieces.find(piece));
    }
    std::vector<std::size_t> cells;
    for (const char cell : position.cells) {
        cells.push_back(kFourTrisCells.find(cell));
    }
    const std::string body =
        std::string{kFourTrisSize.width, kFourTrisSize.height} + bytesOfHalves(cells);
    const std::size_t header = kStoredChunk << 12U | (body.size() - 1);
    std::ranges::replace(position.title, '|', '/');
    std::string text =
        position.title.empty() ? position.notes : position.title + "|" + position.notes;
    std::ranges::replace(text, '[', '(');
    std::ranges::replace(text, '\n', ' ');
    return {
        fmt::format(
            "{}[{}[{}", text,
            toBase64(std::string(kSeedBytes, '\0') + bytesOfHalves(pieces), Base64::Url),
            toBase64(std::string{static_cast<char>(header), static_cast<char>(header >> 8U)} + body,
                     Base64::Url)),
        std::move(notes)};
}

}  // namespace minolab::io
