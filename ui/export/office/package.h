#pragma once

#include <QVariant>

#include <functional>
#include <vector>

// Office Open XML, as defined by ECMA-376: XML parts that refer to each other through lists of relationships.
namespace stepboard::office {

struct XmlElement;
using XmlElements = std::vector<XmlElement>;
using XmlAttributes = std::vector<std::pair<const char*, QVariant>>;

/// An XML element with its content. One with no name is not written.
struct XmlElement {
    const char* name = nullptr;
    XmlAttributes attributes{};
    XmlElements children{};
    QString text{};
};

XmlElement xmlElement(const char* name, XmlAttributes attributes = {}, XmlElements children = {});
/// Returns an element that has children and no attributes.
XmlElement xmlParent(const char* name, XmlElements children);

/// The list of other parts that one part refers to.
class Relationships {
public:
    /// Adds a relationship and returns its id, such as `rId1`. `kind` is the last word of its type, such as
    /// `image`. `target` is a part's name, which is its path from the package's root; `Package::add` makes it
    /// relative.
    QString add(const QString& kind, const QString& target);
    /// Adds a link to a web address, and returns its id.
    QString addLink(const QString& address);
    const XmlElements& all() const { return all_; }

private:
    XmlElements all_;
};

/// Builds the files (parts) of a PowerPoint package. Each goes to the `PartWriter` as soon as it is added.
class Package {
public:
    using PartWriter = std::function<void(const QString& name, const QByteArray& bytes)>;

    explicit Package(PartWriter store) : writePart_(std::move(store)) {}

    /// Writes an XML part and its relationships. `name` is its path in the package, with no leading `/`.
    /// `kind` is `theme`, or the end of a PresentationML content type, such as `slide` or
    /// `presentation.main`. The namespaces `a`, `r` and `p` are declared on `root` for you.
    void add(const QString& name, const QString& kind, XmlElement root,
             const Relationships& relationships = {});
    /// Writes a PNG file and returns its part's name. Equal files share one part.
    QString addPng(const QByteArray& bytes);
    /// Writes the document properties, the root relationships and the list of content types. Call it last.
    void finish(const QString& mainPart, const QString& title);

private:
    void addRelationships(const QString& of, const Relationships& relationships);

    PartWriter writePart_;
    XmlElements contentTypes_;
    QHash<QByteArray, QString> pictures_; ///< Part names, by the hash of their bytes.
};

} // namespace stepboard::office
