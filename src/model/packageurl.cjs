// Required on first use: the library builds a collator as it loads, which takes a twentieth of a short run.
exports.fromString = (purl) => require('packageurl-js').PackageURL.fromString(purl);
