#include "ui/widgets/controls/icons.h"

#include "ui/widgets/controls/appearance.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>

namespace stepboard {
namespace {

constexpr const char* iconFontPath = ":/icons/icons.ttf";
/// The font's glyphs fill a square of one em, which stands on the baseline.
constexpr double iconEm = 96;

const QPainterPath& outlineOf(Icon icon) {
    static std::map<Icon, QPainterPath> outlines;
    const auto [entry, isNew] = outlines.try_emplace(icon);
    if (isNew && icon != Icon::None && hasIcons()) {
        const QRawFont font(QString(iconFontPath), iconEm, QFont::PreferNoHinting);
        const QList<quint32> glyphs = font.glyphIndexesForString(QChar(static_cast<char16_t>(icon)));
        entry->second = font.pathForGlyph(glyphs.value(0));
    }
    return entry->second;
}

class IconEngine final : public QIconEngine {
public:
    explicit IconEngine(Icon icon) : icon_(icon) {}

    QIconEngine* clone() const override { return new IconEngine(icon_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State state) override {
        paintIcon(*painter, icon_, rect,
                  state == QIcon::On ? currentTheme().foreground : currentTheme().muted);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Icon icon_;
};

} // namespace

bool hasIcons() {
    static const bool exists = QFile::exists(iconFontPath);
    return exists;
}

void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.bottomLeft());
    painter.scale(square.width() / iconEm, square.height() / iconEm);
    painter.fillPath(outlineOf(icon), colour);
    painter.restore();
}

QIcon toQIcon(Icon icon) {
    return hasIcons() ? QIcon(new IconEngine(icon)) : QIcon();
}

} // namespace stepboard
