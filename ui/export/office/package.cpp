#include "ui/export/office/package.h"

#include "ui/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QXmlStreamWriter>

namespace stepboard::office {
namespace {

QString schema(const QString& path) {
    return "http://schemas.openxmlformats.org/" + path;
}

void write(QXmlStreamWriter& writer, const XmlElement& element) {
    if (!element.name) {
        return;
    }
    writer.writeStartElement(element.name);
    for (const auto& [name, value] : element.attributes) {
        writer.writeAttribute(name, printable(value.toString()));
    }
    if (!element.text.isEmpty()) {
        writer.writeCharacters(printable(element.text));
    }
    for (const XmlElement& child : element.children) {
        write(writer, child);
    }
    writer.writeEndElement();
}

QByteArray documentOf(const XmlElement& root) {
    QByteArray bytes;
    QXmlStreamWriter writer(&bytes);
    writer.writeStartDocument("1.0", true);
    write(writer, root);
    writer.writeEndDocument();
    return bytes;
}

} // namespace

XmlElement xmlElement(const char* name, XmlAttributes attributes, XmlElements children) {
    return {name, std::move(attributes), std::move(children)};
}

XmlElement xmlParent(const char* name, XmlElements children) {
    return {name, {}, std::move(children)};
}

QString Relationships::add(const QString& kind, const QString& target) {
    QString id = "rId" + QString::number(all_.size() + 1);
    const QString family = kind == "core-properties" ? "package/2006/relationships/metadata/"
                                                     : "officeDocument/2006/relationships/";
    all_.push_back(
        xmlElement("Relationship", {{"Id", id}, {"Type", schema(family + kind)}, {"Target", target}}));
    return id;
}

QString Relationships::addLink(const QString& address) {
    QString id = add("hyperlink", address);
    all_.back().attributes.emplace_back("TargetMode", "External");
    return id;
}

void Package::add(const QString& name, const QString& kind, XmlElement root,
                  const Relationships& relationships) {
    root.attributes.insert(root.attributes.begin(), {{"xmlns:a", schema("drawingml/2006/main")},
                                                     {"xmlns:r", schema("officeDocument/2006/relationships")},
                                                     {"xmlns:p", schema("presentationml/2006/main")}});
    writePart_(name, documentOf(root));
    const QString type = "application/vnd.openxmlformats-officedocument." +
                         (kind == "theme" ? kind : "presentationml." + kind) + "+xml";
    contentTypes_.push_back(xmlElement("Override", {{"PartName", '/' + name}, {"ContentType", type}}));
    addRelationships(name, relationships);
}

void Package::addRelationships(const QString& of, const Relationships& relationships) {
    if (relationships.all().empty()) {
        return;
    }
    const QString folder = of.left(of.lastIndexOf('/') + 1);
    XmlElements relative = relationships.all();
    for (XmlElement& link : relative) {
        // A link to the web ends in its mode, and not in its target.
        if (auto& [attribute, target] = link.attributes.back(); QLatin1String(attribute) == "Target") {
            target = QDir('/' + folder).relativeFilePath('/' + target.toString());
        }
    }
    writePart_(
        folder + "_rels/" + of.mid(folder.size()) + ".rels",
        documentOf(xmlElement("Relationships", {{"xmlns", schema("package/2006/relationships")}}, relative)));
}

QString Package::addPng(const QByteArray& bytes) {
    QString& name = pictures_[QCryptographicHash::hash(bytes, QCryptographicHash::Md5)];
    if (name.isEmpty()) {
        name = QString("ppt/media/image%1.png").arg(pictures_.size());
        writePart_(name, bytes);
    }
    return name;
}

void Package::finish(const QString& mainPart, const QString& title) {
    const QString properties = "docProps/core.xml";
    writePart_(properties,
               documentOf(xmlElement("cp:coreProperties",
                                     {{"xmlns:cp", schema("package/2006/metadata/core-properties")},
                                      {"xmlns:dc", "http://purl.org/dc/elements/1.1/"}},
                                     {XmlElement{.name = "dc:title", .text = title}})));
    Relationships relationships;
    relationships.add("officeDocument", mainPart);
    relationships.add("core-properties", properties);
    addRelationships({}, relationships);

    const QString own = "application/vnd.openxmlformats-package.";
    contentTypes_.insert(
        contentTypes_.begin(),
        {xmlElement("Default", {{"Extension", "rels"}, {"ContentType", own + "relationships+xml"}}),
         xmlElement("Default", {{"Extension", "xml"}, {"ContentType", "application/xml"}}),
         xmlElement("Default", {{"Extension", "png"}, {"ContentType", "image/png"}}),
         xmlElement("Override",
                    {{"PartName", '/' + properties}, {"ContentType", own + "core-properties+xml"}})});
    writePart_(
        "[Content_Types].xml",
        documentOf(xmlElement("Types", {{"xmlns", schema("package/2006/content-types")}}, contentTypes_)));
}

} // namespace stepboard::office
