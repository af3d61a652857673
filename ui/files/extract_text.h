#pragma once

#include "ui/files/encoding.h"

namespace stepboard {

/// Decodes a file's bytes. If they are a JSON test file (see cph_file.h), a notebook or a web page, it takes
/// the text out of that and sets `format.origin`. Damaged JSON is returned as it is, with the reason in
/// `jsonError`.
Outcome<DecodedText> extractText(const QByteArray& bytes);

} // namespace stepboard
