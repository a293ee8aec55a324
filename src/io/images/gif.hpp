#pragma once

#include <memory>

#include "io/images/picture.hpp"

struct GifFileType;

namespace minolab::io {

/// An animated GIF that loops. Each frame stores only the rectangle that changed.
class GifWriter {
public:
    explicit GifWriter(Size size);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() = default;

    /// The picture has the writer's size.
    void add(Picture picture, int centiseconds);
    /// The file's bytes. Nothing can be added afterwards.
    std::string finish();

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    Rect changedArea(const Picture& picture) const;
    void check(int result) const;

    std::string bytes_;
    std::unique_ptr<GifFileType, Closer> file_;
    Picture shown_;
};

}  // namespace minolab::io
