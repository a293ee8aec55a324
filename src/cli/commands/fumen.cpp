#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/comments.hpp"
#include "io/images/sheet.hpp"
#include "io/text/json.hpp"

namespace minolab::cli {
namespace {

namespace fumen = io::fumen;

/// In the order of the orientations.
constexpr std::array<std::string_view, 4> kRotationNames = {"spawn", "right", "reverse", "left"};

struct FumenOptions {
    std::string text;
    bool json = false;
};

std::string lettersOf(const fumen::Field::Row& row) {
    std::string letters;
    std::ranges::transform(row, std::back_inserter(letters), fumen::letterOf);
    return letters;
}

Json pageJson(const fumen::Page& page) {
    Json field = Json::array();
    for (int y = page.field.stackHeight() - 1; y >= 0; --y) {
        field.push_back(lettersOf(page.field.row(y)));
    }
    Json piece;
    if (page.piece) {
        piece = {{"type", std::string{letterOf(page.piece->type)}},
                 {"rotation", kRotationNames[indexOf(page.piece->rotation)]},
                 {"x", page.piece->centre.x},
                 {"y", page.piece->centre.y}};
    }
    return {{"field", field},    {"garbage", lettersOf(page.field.row(fumen::kGarbageRow))},
            {"piece", piece},    {"comment", page.comment},
            {"lock", page.lock}, {"mirror", page.mirror},
            {"rise", page.rise}};
}

/// The page's piece is drawn in small letters.
void printPage(const fumen::Page& page, std::size_t number) {
    print("Page {}{}{}{}{}{}\n", number, page.lock ? "" : ", no lock", page.rise ? ", rise" : "",
          page.mirror ? ", mirror" : "", page.comment.empty() ? "" : ": ", page.comment);
    const std::vector<Point> cells = page.piece ? page.piece->cells() : std::vector<Point>{};
    for (int y = std::max(io::rowsUsedBy(page), 1) - 1; y >= 0; --y) {
        std::string row = lettersOf(page.field.row(y));
        for (const Point cell : cells) {
            if (cell.y == y && fumen::Field::contains(cell) && page.piece) {
                row[cell.x] = lowerCase(std::string{letterOf(page.piece->type)})[0];
            }
        }
        print("{}\n", row);
    }
    if (page.field.row(fumen::kGarbageRow) != fumen::Field::Row{}) {
        print("{}  (garbage)\n", lettersOf(page.field.row(fumen::kGarbageRow)));
    }
}

Exit decodeFumen(const FumenOptions& options) {
    const io::Source source =
        options.text == "-" ? readArgument("-") : io::Source{options.text, "the fumen"};
    io::Notes notes;
    const fumen::Pages pages = fumen::decodeAll(source.text, source.name, notes);
    printNotes(notes);
    Json all = Json::array();
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (options.json) {
            all.push_back(pageJson(pages[index]));
        } else {
            printPage(pages[index], index + 1);
        }
    }
    if (options.json) {
        printJson(all);
    }
    return Exit::Done;
}

/// Reads one page of the JSON. Every key may be left out.
class PageReader {
public:
    PageReader(const Json& json, std::size_t number) : json_(json), number_(number) {}

    fumen::Page read() const {
        require(json_.is_object(), "it must be an object, such as {\"field\": [\"XXXX__XXXX\"]}");
        fumen::Page page{.lock = flag("lock", true),
                         .mirror = flag("mirror", false),
                         .rise = flag("rise", false)};
        const Json comment = json_.value("comment", Json(""));
        require(comment.is_string(), "\"comment\" must be text");
        page.comment = comment.get<std::string>();
        const Json field = json_.value("field", Json::array());
        require(field.is_array() && field.size() <= fumen::kHeight,
                fmt::format("\"field\" must be a list of up to {} rows", fumen::kHeight));
        auto y = static_cast<int>(field.size());
        for (const Json& letters : field) {
            page.field.row(--y) = row(letters);
        }
        if (json_.contains("garbage")) {
            page.field.row(fumen::kGarbageRow) = row(json_["garbage"]);
        }
        if (const Json given = json_.value("piece", Json()); !given.is_null()) {
            page.piece = piece(given);
            require(fumen::canStore(*page.piece, page.lock), "the piece is outside the field");
        }
        return page;
    }

private:
    void require(bool holds, std::string_view message) const {
        if (!holds) {
            throw InputError({"standard input"}, fmt::format("page {}: {}", number_, message));
        }
    }

    bool flag(const char* key, bool usual) const {
        const Json value = json_.value(key, Json(usual));
        require(value.is_boolean(), fmt::format("\"{}\" must be true or false", key));
        return value.get<bool>();
    }

    static std::string textIn(const Json& json) {
        return json.is_string() ? json.get<std::string>() : "";
    }

    fumen::Field::Row row(const Json& json) const {
        const std::string letters = textIn(json);
        fumen::Field::Row cells{};
        require(letters.size() == cells.size() &&
                    std::ranges::all_of(
                        letters, [](char letter) { return fumen::minoFor(letter).has_value(); }),
                "each row must be text of 10 letters from _ILOZTJSX");
        std::ranges::transform(letters, cells.begin(), [](char letter) {
            return fumen::minoFor(letter).value_or(fumen::Mino::Empty);
        });
        return cells;
    }

    fumen::Piece piece(const Json& json) const {
        require(json.is_object(), "\"piece\" must be null, or have a type, a rotation, x and y");
        const std::string letter = textIn(json.value("type", Json()));
        const auto* const type = std::ranges::find_if(fumen::kTetrominoes, [&](fumen::Mino mino) {
            return letter == std::string{letterOf(mino)};
        });
        require(type != fumen::kTetrominoes.end(), "the piece's type must be one of ILOZTJS");
        const auto* const rotation =
            std::ranges::find(kRotationNames, textIn(json.value("rotation", Json())));
        require(rotation != kRotationNames.end(),
                "the piece's rotation must be spawn, right, reverse or left");
        const auto coordinate = [&](const char* key) {
            const Json value = json.value(key, Json());
            require(value.is_number_integer() && std::abs(value.get<double>()) <= fumen::kHeight,
                    fmt::format("the piece's {} must be a whole number within the field", key));
            return value.get<int>();
        };
        return {*type,
                blocks::kOrientations[rotation - kRotationNames.begin()],
                {coordinate("x"), coordinate("y")}};
    }

    const Json& json_;
    std::size_t number_;
};

Exit encodeFumen(const FumenOptions& /*options*/) {
    const io::Source source = readArgument("-");
    const Json all = io::parseJson(source.text, {source.name});
    if (!all.is_array() || all.empty() || all.size() > fumen::kMaxPages) {
        throw InputError({source.name}, fmt::format("it must be an array of 1 to {} pages, as "
                                                    "'fumen decode --json' prints",
                                                    fumen::kMaxPages));
    }
    fumen::Pages pages;
    for (const Json& json : all) {
        pages.push_back(PageReader(json, pages.size() + 1).read());
        if (fumen::escaped(pages.back().comment).size() > fumen::kMaxCommentLength) {
            printNotes(
                {fmt::format("The comment of page {} is too long, and was cut.", pages.size())});
        }
    }
    print("{}\n", fumen::encode(pages));
    return Exit::Done;
}

}  // namespace

void addFumen(Command program) {
    Command group = program.subcommand("fumen", "Decode or encode the pages of a fumen");
    Command decode =
        group.subcommand("decode", "Print the pages of a fumen, or of a link to one",
                         {"fumen decode v115@vhAVQJ", "fumen decode - --json < link.txt"});
    FumenOptions& decoding = decode.define(decodeFumen);
    decode.required("TEXT", decoding.text, "The fumen, or - for standard input");
    decode.flag("--json", decoding.json, kJsonHelp);

    Command encode =
        group.subcommand("encode", "Read pages, as 'decode --json' prints them, and print a fumen",
                         {"fumen encode < pages.json"});
    encode.flag("--json", encode.define(encodeFumen).json, "Has no effect: a fumen is plain text");
}

}  // namespace minolab::cli
