#pragma once

#include "ui/files/encoding.h"

namespace stepboard {

/// Decodes a file's bytes. If they are a JSON test file, a notebook or a web page, it then takes the text out
/// of that, and `format.origin` says so. Damaged JSON is no failure: it is returned as it is, with the
/// reason.
Outcome<DecodedText> extractText(const QByteArray& bytes);

} // namespace stepboard
