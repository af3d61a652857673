#include "ui/widgets/editor/text_chunks.h"

#include "engine/input/characters.h"

namespace stepboard {

std::vector<TextChunk> chunksOf(std::string_view text) {
    constexpr int maxLines = 2000;
    constexpr int maxBytes = 24 * 1024;
    std::vector<TextChunk> chunks;
    int start = 0;
    int line = 1;
    do {
        const std::string_view window = text.substr(start, maxBytes);
        int length = 0;
        int lines = 0;
        for (int at = 0; at < countOf(window) && lines < maxLines; ++at) {
            if (window[at] == '\n') {
                length = at + 1;
                ++lines;
            }
        }
        if (lines < maxLines && start + countOf(window) == countOf(text)) {
            length = countOf(window);
        } else if (length < countOf(window) / 2 && lines < maxLines) {
            length = std::max(static_cast<int>(window.find_last_of(" \t,") + 1), countOf(window) - 64);
            while (start + length < countOf(text) && isContinuationByte(text[start + length])) {
                ++length;
            }
        }
        chunks.push_back({{start, length}, line});
        start += length;
        line += lines;
    } while (start < countOf(text));
    return chunks;
}

} // namespace stepboard
