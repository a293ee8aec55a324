#include "io/fumen/codec.hpp"
#include "io/fumen/comments.hpp"
#include "io/fumen/layout.hpp"

namespace minolab::io::fumen {
namespace {

class Encoder {
public:
    void add(const Page& page) {
        const bool first = digits_.empty();
        addField(page.field);
        const std::string comment = fittingPart(page.comment);
        // Asking what would show settles a quiz, which a stored comment ends anyway.
        const bool stores = comment != carried_.shown();
        addAction(page, (first ? Colours : 0U) | (stores ? Comment : 0U));
        if (stores) {
            addComment(escaped(comment));
            carried_.store(comment);
        }
        carried_.endPage(page);
        field_ = fieldAfter(page);
    }

    /// By custom, '?' marks where a line of 47 characters ends.
    std::string text() const {
        constexpr std::size_t kLine = 47;
        const std::string whole = "v115@" + digits_;
        std::string text = whole.substr(0, kLine);
        for (std::size_t at = kLine; at < whole.size(); at += kLine) {
            text.append("?").append(whole, at, kLine);
        }
        return text;
    }

private:
    static constexpr Layout kLayout{};

    void addNumber(int number, int digits) {
        for (int place = 0; place < digits; ++place, number /= kBase) {
            digits_ += kDigits[number % kBase];
        }
    }

    void addField(const Field& field) {
        if (field == field_ && repeatAt_ && digits_[*repeatAt_] != kDigits.back()) {
            char& repeats = digits_[*repeatAt_];
            repeats = kDigits[kDigits.find(repeats) + 1];
            return;
        }
        const auto changeAt = [&](int index) {
            const Point cell = kLayout.cellAt(index);
            return static_cast<int>(field.at(cell)) - static_cast<int>(field_.at(cell));
        };
        for (int start = 0, end = 1; start < kLayout.cells(); ++end) {
            if (end == kLayout.cells() || changeAt(end) != changeAt(start)) {
                addNumber((changeAt(start) + kNoChange) * kLayout.cells() + end - start - 1,
                          kRunDigits);
                start = end;
            }
        }
        repeatAt_.reset();
        if (field == field_) {
            repeatAt_ = digits_.size();
            addNumber(0, 1);
        }
    }

    void addAction(const Page& page, unsigned flags) {
        flags |= (page.rise ? Rise : 0U) | (page.mirror ? Mirror : 0U) | (page.lock ? 0U : NoLock);
        int type = 0;
        int rotation = 0;
        int position = 0;
        if (const std::optional<Piece>& piece = page.piece) {
            type = static_cast<int>(piece->type);
            rotation = static_cast<int>(std::ranges::find(kRotations, piece->rotation) -
                                        kRotations.begin());
            position = kLayout.indexAt(piece->centre - centreOffset(piece->type, piece->rotation));
        }
        const int upper = position + kLayout.cells() * static_cast<int>(flags);
        addNumber(type + kTypes * (rotation + static_cast<int>(kRotations.size()) * upper),
                  kActionDigits);
    }

    void addComment(std::string_view text) {
        addNumber(static_cast<int>(text.size()), kLengthDigits);
        for (std::size_t at = 0; at < text.size(); at += kGroupCharacters) {
            int group = 0;
            int weight = 1;
            for (const char character : text.substr(at, kGroupCharacters)) {
                group += (character - ' ') * weight;
                weight *= kCharacterBase;
            }
            addNumber(group, kGroupDigits);
        }
    }

    std::string digits_;
    Field field_;
    std::optional<std::size_t> repeatAt_;  ///< The digit that counts pages with no field.
    CarriedComment carried_;
};

}  // namespace

bool canStore(const Piece& piece, bool locks) {
    const Point stored = piece.centre - centreOffset(piece.type, piece.rotation);
    return locks ? piece.isInField()
                 : Rect{0, kGarbageRow, kWidth - 1, kHeight - 1}.contains(stored);
}

std::string encode(const Pages& pages) {
    Encoder encoder;
    for (const Page& page : pages) {
        encoder.add(page);
    }
    return encoder.text();
}

}  // namespace minolab::io::fumen
