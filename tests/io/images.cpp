// The files are read back by stb_image, which shares no code with their writers.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_GIF
#define STBI_NO_SIMD
#include <stb_image.h>

#include <numeric>

#include "io/exchange/exporting.hpp"
#include "io/exchange/importing.hpp"
#include "io/images/sheet.hpp"
#include "support/catch.hpp"

namespace minolab::io {
namespace {

struct Film {
    std::vector<std::vector<Colour>> frames;
    int milliseconds = 0;
};

Film readImage(const std::string& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    int count = 1;
    int* delays = nullptr;
    stbi_uc* pixels =
        bytes.starts_with("GIF")
            ? stbi_load_gif_from_memory(data, length, &delays, &size.width, &size.height, &count,
                                        nullptr, 3)
            : stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, 3);
    REQUIRE(pixels != nullptr);
    Film film{.milliseconds = delays == nullptr ? 0 : std::accumulate(delays, delays + count, 0)};
    const int area = size.width * size.height;
    for (const auto* frame = reinterpret_cast<const Colour*>(pixels); count-- > 0; frame += area) {
        film.frames.emplace_back(frame, frame + area);
    }
    stbi_image_free(pixels);
    stbi_image_free(delays);
    return film;
}

}  // namespace

TEST_CASE("A PNG shows each cell in its place and colour") {
    const Content level = importContent({"T.........", "board"}).content;
    const Film film = readImage(exportContent(level, ExportFormat::Png).bytes);
    constexpr std::size_t kSide = kUsualCellPixels;
    const std::vector<Colour>& pixels = film.frames.at(0);
    REQUIRE(pixels.size() == 11 * kSide * 21 * kSide);
    const std::size_t floorRow = 20 * kSide * 11 * kSide;
    CHECK(pixels[floorRow + kSide] == Colour::fromRgb(0xB05FE0));
    CHECK(pixels[floorRow + 2 * kSide] != Colour::fromRgb(0xB05FE0));
}

TEST_CASE("A sheet shows each page's piece, side by side") {
    Progress progress;
    const Content pack = importContent({"v115@vhBVQJTpB", "fumen"}).content;
    const Film film = readImage(writeSheet(pack, {{.cellPixels = 16}}, progress).bytes);
    constexpr std::size_t kWidth = std::size_t{23} * 16;
    const std::vector<Colour>& pixels = film.frames.at(0);
    REQUIRE(pixels.size() == kWidth * 7 * 16);
    const std::size_t floorRow = 72 * kWidth;
    CHECK(pixels[floorRow + 88] == colourOf(fumen::Mino::T));
    CHECK(pixels[floorRow + 200] == colourOf(fumen::Mino::O));
    CHECK(pixels[floorRow + 24] != colourOf(fumen::Mino::O));
}

TEST_CASE("A sheet of a fumen has nothing to say of what a fumen lacks") {
    Progress progress;
    const Content pack = importContent({"v115@vhBVQJTpB", "fumen"}).content;
    CHECK(writeSheet(pack, {}, progress).notes.empty());
}

TEST_CASE("A GIF of either game runs as long as the game, from its start to its end") {
    const Pack pack = std::get<Pack>(readContent(findSource("first-steps")).content);
    const AnyReplay replay = solutionOf(pack.levels.at(GENERATE(0, 11)));
    const auto exported = [&](ExportFormat format, Frame last) {
        Progress progress;
        return readImage(
            exportContent(replay, format, {{.cellPixels = 8, .last = last}}, progress).bytes);
    };
    const Film film = exported(ExportFormat::Gif, kMaxFrames);
    CHECK(film.frames.size() > 2);
    CHECK((film.frames.front() == exported(ExportFormat::Png, 0).frames.at(0)));
    CHECK((film.frames.back() == exported(ExportFormat::Png, kMaxFrames).frames.at(0)));
    const Frame frames =
        std::visit([](const auto& held) { return held.recording.inputs.length(); }, replay);
    CHECK(film.milliseconds == Approx(frames * 1000.0 / 60 + 1500).margin(30));

    Progress cancelled;
    cancelled.cancel();
    CHECK(exportContent(replay, ExportFormat::Gif, {}, cancelled).bytes.empty());
}

}  // namespace minolab::io
