// Bytes as text that survives a web page or an e-mail: zlib's format, in base64. A browser reads
// and writes both by itself.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minolab::io {

std::string packAsText(std::string_view bytes);
/// Passes over all that is not base64, such as line ends and quoting. Nothing if the text is
/// damaged, or would come to more than `limit` bytes.
std::optional<std::string> unpackText(std::string_view text, std::size_t limit);

}  // namespace minolab::io
