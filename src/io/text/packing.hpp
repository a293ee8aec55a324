// Bytes as text that survives a web page, an e-mail or a chat: base64, and zlib's format in it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minolab::io {

enum class Base64 {
    Standard,  ///< With '+' and '/'.
    Url,       ///< With '-' and '_'.
};

/// Without padding.
std::string toBase64(std::string_view bytes, Base64 style);
/// White space and padding are passed over. Nothing if it has any other stray character.
std::optional<std::string> fromBase64(std::string_view text, Base64 style);

std::string packAsText(std::string_view bytes);
/// Passes over all that is not base64, such as line ends and quoting. Nothing if the text is
/// damaged, or would come to more than `limit` bytes.
std::optional<std::string> unpackText(std::string_view text, std::size_t limit);

}  // namespace minolab::io
