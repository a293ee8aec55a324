// solution-finder's field file: '#' comments, the lines to clear with options, then rows of ten.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "io/boards/format.hpp"
#include "io/sfinder/format.hpp"

namespace minolab::io {
namespace {

constexpr std::size_t kFieldWidth = 10;

struct FieldFile {
    std::string title;         ///< Its first comment.
    std::string_view heading;  ///< Such as "4 -p *p7".
    int headingLine = 0;
    std::string rows;        ///< On their own lines, with the other lines empty.
    int rowLikeComment = 0;  ///< The line of one such as "#XXXXXXX__".
};

bool isFieldRow(std::string_view text, std::string_view alsoCells = "") {
    return text.size() == kFieldWidth && std::ranges::all_of(lowerCase(text), [&](char c) {
               return std::string_view("xijlostz_.").find(c) != std::string_view::npos ||
                      alsoCells.find(c) != std::string_view::npos;
           });
}

bool isFieldHeading(std::string_view text) {
    const std::vector<std::string_view> words = splitWords(text);
    return words.front().size() <= 2 && parseWhole(words.front()) > 0 &&
           (words.size() == 1 || words[1].starts_with('-'));
}

/// Nothing for a text with other lines, or for bare rows, which are a typed board like any other.
std::optional<FieldFile> fieldFileIn(std::string_view text) {
    FieldFile file;
    bool hasComments = false;
    bool hasRows = false;
    int number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        const std::size_t hash = std::min(line.find('#'), line.size());
        const std::string_view content = trim(line.substr(0, hash));
        hasComments = hasComments || hash < line.size();
        if (content.empty() && isFieldRow(trim(line), "#")) {
            file.rowLikeComment = number;
        } else if (content.empty()) {
            if (number == 1) {
                file.title =
                    trim(line.substr(std::min(line.find_first_not_of('#', hash), line.size())));
            }
        } else if (isFieldRow(content)) {
            file.rows += line.substr(0, hash);
            hasRows = true;
        } else if (!hasRows && file.heading.empty() && isFieldHeading(content)) {
            file.heading = content;
            file.headingLine = number;
        } else {
            return std::nullopt;
        }
        file.rows += '\n';
    }
    // Without a heading, or without an X, '#' can only be meant as grey.
    const bool hashIsGrey =
        (file.rowLikeComment > 0 &&
         (file.heading.empty() || lowerCase(file.rows).find('x') == std::string::npos));
    const bool isField = file.heading.empty()
                             ? hasComments && hasRows
                             : hasRows || !hasComments || text.find("##") == std::string_view::npos;
    return isField && !hashIsGrey ? std::optional(file) : std::nullopt;
}

/// Such as "-p", with the words up to the next option.
void takeFieldOption(std::string_view name, const std::string& value, BlocksDocument& level,
                     const Place& place, Notes& notes) {
    if (name == "-p" || name == "--patterns") {
        try {
            blocks::parsePattern(value, *blocks::compile(level.spec).orThrow(), "");
        } catch (const InputError& error) {
            throw InputError(place, "in the pattern, " + error.diagnostics().front().message);
        }
        level.start.queue = value;
        std::erase_if(level.start.queue, [](char c) { return c == '"' || c == '\''; });
    } else if (name == "-H" || name == "--hold") {
        const bool holds = value == "use" || value == "yes" || value == "true";
        if (!holds && value != "avoid" && value != "no" && value != "false") {
            throw InputError(place, fmt::format("{} must be use or avoid", name));
        }
        level.spec.settings.deal.hold = holds;
    } else {
        notes.push_back(fmt::format("solution-finder's option {} was passed over.", name));
    }
}

}  // namespace

std::optional<Imported> readFieldFile(const Source& source, const GivenRules& rules) {
    const std::optional<FieldFile> file = fieldFileIn(source.text);
    if (!file) {
        return std::nullopt;
    }
    if (file->rowLikeComment > 0) {
        throw InputError(
            {source.name, file->rowLikeComment, 1},
            "solution-finder takes this line for a comment, but it is also a row with '#' for "
            "grey; delete the line, or write X for grey");
    }
    BlocksDocument level = blankLevel<blocks::Game>(rules);
    const std::string rows =
        file->rows + (trim(file->rows).empty() ? std::string(kFieldWidth, '_') : "");
    blocks::TypedBoard typed =
        blocks::readBoardOfAnySize(rows, *blocks::compile(level.spec).orThrow(), {source.name});
    typed.title = file->title.find('@') == std::string::npos ? file->title : "";
    const std::vector<std::string_view> words = splitWords(file->heading);
    typed.clearLines = words.empty() ? 0 : static_cast<int>(parseWhole(words.front()).value_or(0));
    for (std::size_t at = 1; at < words.size();) {
        const std::string_view name = words[at++];
        std::vector<std::string> values;
        while (at < words.size() && !words[at].starts_with('-')) {
            values.emplace_back(words[at++]);
        }
        takeFieldOption(name, join(values, " "), level, {source.name, file->headingLine, 1},
                        typed.notes);
    }
    return importTypedBoard(source, typed, std::move(level));
}

}  // namespace minolab::io
