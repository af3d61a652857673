#pragma once

#include <QDir>
#include <QEventLoop>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QPoint>
#include <QProcess>
#include <QRegularExpression>
#include <QSize>
#include <QStandardPaths>

namespace stepboard::testing {

/// A headless Chromium that a test drives through WebDriver, as a user would. A failed command throws.
class Browser {
public:
    static bool isInstalled() { return !QStandardPaths::findExecutable("chromedriver").isEmpty(); }

    /// `zoom` is the number of the screen's pixels in a CSS pixel, in which `size` is given.
    Browser(QSize size, bool isPhone, int zoom = 1) {
        static const QRegularExpression started(R"(successfully on port (\d+))");
        network_.setProxy(QNetworkProxy::NoProxy);
        driver_.start("chromedriver", {"--port=0"});
        QString said;
        while (!said.contains(started) && driver_.waitForReadyRead(60'000)) {
            said += driver_.readAll();
        }
        address_ = "http://127.0.0.1:" + started.match(said).captured(1) + "/session";
        QJsonArray flags{"--headless", "--disable-gpu", "--disable-background-networking",
                         "--disable-component-update", "--disable-sync"};
        if (QFileInfo(QDir::homePath()).ownerId() == 0) {
            flags << "--no-sandbox"; // It will not start as root otherwise.
        }
        const QJsonObject screen{{"width", size.width()},
                                 {"height", size.height()},
                                 {"pixelRatio", zoom},
                                 {"touch", isPhone},
                                 {"mobile", isPhone}};
        const QJsonObject capabilities{
            {"goog:chromeOptions",
             QJsonObject{{"args", flags}, {"mobileEmulation", QJsonObject{{"deviceMetrics", screen}}}}},
            {"goog:loggingPrefs", QJsonObject{{"browser", "ALL"}, {"performance", "ALL"}}}};
        address_ +=
            '/' +
            post({}, {{"capabilities", QJsonObject{{"alwaysMatch", capabilities}}}})["sessionId"].toString();
    }
    ~Browser() {
        wait(network_.deleteResource(QNetworkRequest(address_)));
        driver_.terminate();
        driver_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Browser)

    void open(const QString& path, const QString& fragment = {}) {
        post("/url", {{"url", "about:blank"}});
        post("/url", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + fragment}});
    }

    void reload() { post("/refresh", {}); }
    void goBack() { post("/back", {}); }

    /// Sends a command of Chromium's DevTools protocol, such as one that emulates a setting.
    void emulate(const QString& command, const QJsonObject& parameters) {
        post("/goog/cdp/execute", {{"cmd", "Emulation." + command}, {"params", parameters}});
    }

    QImage screenshot() {
        const QJsonValue shot =
            post("/goog/cdp/execute", {{"cmd", "Page.captureScreenshot"}, {"params", QJsonObject()}});
        return QImage::fromData(QByteArray::fromBase64(shot["data"].toString().toLatin1()));
    }

    /// Returns where an element is on the screen, in CSS pixels.
    QRectF rectOf(const QString& selector) {
        const QJsonValue rect =
            evaluate("document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", {selector});
        return {rect["x"].toDouble(), rect["y"].toDouble(), rect["width"].toDouble(),
                rect["height"].toDouble()};
    }

    QJsonValue evaluate(const QString& expression, const QJsonArray& arguments = {}) {
        return post("/execute/sync", {{"script", "return " + expression}, {"args", arguments}});
    }
    QString text(const QString& selector) {
        return evaluate("document.querySelector(arguments[0]).innerText", {selector}).toString().trimmed();
    }

    /// Clicks an element, after scrolling it to the middle of the screen, away from the bar at the bottom.
    void click(const QString& selector) {
        evaluate("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", {selector});
        post(pathOf(selector) + "/click", {});
    }
    void type(const QString& selector, const QString& keys) {
        post(pathOf(selector) + "/value", {{"text", keys}});
    }

    void press(char16_t key) {
        const QString value{QChar(key)};
        act({{"type", "key"}, {"id", "keys"}}, {QJsonObject{{"type", "keyDown"}, {"value", value}},
                                                QJsonObject{{"type", "keyUp"}, {"value", value}}});
    }
    void swipe(QPoint from, QPoint to) {
        const auto moveTo = [](QPoint point) {
            return QJsonObject{{"type", "pointerMove"}, {"x", point.x()}, {"y", point.y()}, {"duration", 50}};
        };
        act({{"type", "pointer"}, {"id", "finger"}, {"parameters", QJsonObject{{"pointerType", "touch"}}}},
            {moveTo(from), QJsonObject{{"type", "pointerDown"}, {"button", 0}}, moveTo((from + to) / 2),
             moveTo(to), QJsonObject{{"type", "pointerUp"}, {"button", 0}}});
    }

    /// Returns the console messages and the URLs requested since the last call, except the web page's own URL
    /// and `data:` URLs.
    QStringList takeErrors() {
        QStringList found;
        for (const auto entry : post("/se/log", {{"type", "browser"}}).toArray()) {
            found << entry.toObject().value("message").toString();
        }
        for (const auto entry : post("/se/log", {{"type", "performance"}}).toArray()) {
            const QJsonValue event =
                QJsonDocument::fromJson(entry.toObject().value("message").toString().toUtf8())["message"];
            const QString address = event["params"]["request"]["url"].toString();
            if (event["method"] == "Network.requestWillBeSent" && event["params"]["type"] != "Document" &&
                !address.startsWith("data:")) {
                found << address;
            }
        }
        return found;
    }

private:
    static QByteArray wait(QNetworkReply* reply) {
        QEventLoop loop;
        QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        loop.exec();
        return std::unique_ptr<QNetworkReply>(reply)->readAll();
    }

    QJsonValue post(const QString& path, const QJsonObject& body) {
        QNetworkRequest request(address_ + path);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        const QJsonDocument answer =
            QJsonDocument::fromJson(wait(network_.post(request, QJsonDocument(body).toJson())));
        if (answer.isNull() || answer["value"]["error"].isString()) {
            throw std::runtime_error((path + ": " + answer["value"]["message"].toString()).toStdString());
        }
        return answer["value"];
    }

    QString pathOf(const QString& selector) {
        return "/element/" + post("/element", {{"using", "css selector"}, {"value", selector}})
                                 .toObject()
                                 .begin()
                                 ->toString();
    }

    void act(QJsonObject source, const QJsonArray& actions) {
        source["actions"] = actions;
        post("/actions", {{"actions", QJsonArray{source}}});
    }

    QProcess driver_;
    QNetworkAccessManager network_;
    QString address_;
};

} // namespace stepboard::testing
