#pragma once

#include <QVariant>

#include <functional>
#include <vector>

// Office Open XML, as defined by ECMA-376: XML parts that refer to each other through lists of relationships.
namespace stepboard::office {

struct Element;
using Elements = std::vector<Element>;
using Attributes = std::vector<std::pair<const char*, QVariant>>;

/// An XML element with its content. One with no name is not written.
struct Element {
    const char* name = nullptr;
    Attributes attributes{};
    Elements children{};
    QString text{};
};

Element tag(const char* name, Attributes attributes = {}, Elements children = {});
/// Returns an element that has children and no attributes.
Element group(const char* name, Elements children);

/// The list of other parts that one part refers to.
class Links {
public:
    /// Adds a relationship and returns its id. `kind` is the last word of its type, and `target` is a part's
    /// name.
    QString add(const QString& kind, const QString& target);
    const Elements& all() const { return all_; }

private:
    Elements all_;
};

/// Builds the files (parts) of a PowerPoint package. Each goes to the `PartWriter` as soon as it is added.
class Package {
public:
    using Store = std::function<void(const QString& name, const QByteArray& bytes)>;

    explicit Package(Store store) : store_(std::move(store)) {}

    /// Writes an XML part and its relationships. `kind` is the last word of a PresentationML content type, or
    /// `theme`.
    void add(const QString& name, const QString& kind, Element root, const Links& links = {});
    /// Writes a PNG file and returns its part's name. Equal files share one part.
    QString addPng(const QByteArray& bytes);
    /// Writes the document properties, the root relationships and the list of content types. Call it last.
    void finish(const QString& mainPart, const QString& title);

private:
    void addLinks(const QString& of, const Links& links);

    Store store_;
    Elements types_;
    QHash<QByteArray, QString> pictures_; ///< Part names, by the hash of their bytes.
};

} // namespace stepboard::office
