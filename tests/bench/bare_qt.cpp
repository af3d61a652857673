#include <QGuiApplication>
#include <QImage>
#include <QPainter>

/// The baseline for `export`: the least that a Qt program does to save a full-size picture with some text.
int main(int count, char** values) {
    const QGuiApplication application(count, values);
    QImage image(1920, 1080, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).drawText(100, 100, "Some text");
    return image.save(QGuiApplication::arguments().value(1)) ? 0 : 1;
}
