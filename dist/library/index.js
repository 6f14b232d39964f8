import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 68:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports.A = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 818:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 385:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./format", "./parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isWS = exports.applyEdit = exports.setProperty = exports.removeProperty = void 0;
    const format_1 = __nccwpck_require__(458);
    const parser_1 = __nccwpck_require__(110);
    function removeProperty(text, path, options) {
        return setProperty(text, path, void 0, options);
    }
    exports.removeProperty = removeProperty;
    function setProperty(text, originalPath, value, options) {
        const path = originalPath.slice();
        const errors = [];
        const root = (0, parser_1.parseTree)(text, errors);
        let parent = void 0;
        let lastSegment = void 0;
        while (path.length > 0) {
            lastSegment = path.pop();
            parent = (0, parser_1.findNodeAtLocation)(root, path);
            if (parent === void 0 && value !== void 0) {
                if (typeof lastSegment === 'string') {
                    value = { [lastSegment]: value };
                }
                else {
                    value = [value];
                }
            }
            else {
                break;
            }
        }
        if (!parent) {
            // empty document
            if (value === void 0) { // delete
                throw new Error('Can not delete in empty document');
            }
            return withFormatting(text, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
        }
        else if (parent.type === 'object' && typeof lastSegment === 'string' && Array.isArray(parent.children)) {
            const existing = (0, parser_1.findNodeAtLocation)(parent, [lastSegment]);
            if (existing !== void 0) {
                if (value === void 0) { // delete
                    if (!existing.parent) {
                        throw new Error('Malformed AST');
                    }
                    const propertyIndex = parent.children.indexOf(existing.parent);
                    let removeBegin;
                    let removeEnd = existing.parent.offset + existing.parent.length;
                    if (propertyIndex > 0) {
                        // remove the comma of the previous node
                        let previous = parent.children[propertyIndex - 1];
                        removeBegin = previous.offset + previous.length;
                    }
                    else {
                        removeBegin = parent.offset + 1;
                        if (parent.children.length > 1) {
                            // remove the comma of the next node
                            let next = parent.children[1];
                            removeEnd = next.offset;
                        }
                    }
                    return withFormatting(text, { offset: removeBegin, length: removeEnd - removeBegin, content: '' }, options);
                }
                else {
                    // set value of existing property
                    return withFormatting(text, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
                }
            }
            else {
                if (value === void 0) { // delete
                    return []; // property does not exist, nothing to do
                }
                const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
                const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map(p => p.children[0].value)) : parent.children.length;
                let edit;
                if (index > 0) {
                    let previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                else if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty + ',' };
                }
                return withFormatting(text, edit, options);
            }
        }
        else if (parent.type === 'array' && typeof lastSegment === 'number' && Array.isArray(parent.children)) {
            const insertIndex = lastSegment;
            if (insertIndex === -1) {
                // Insert
                const newProperty = `${JSON.stringify(value)}`;
                let edit;
                if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    const previous = parent.children[parent.children.length - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else if (value === void 0 && parent.children.length >= 0) {
                // Removal
                const removalIndex = lastSegment;
                const toRemove = parent.children[removalIndex];
                let edit;
                if (parent.children.length === 1) {
                    // only item
                    edit = { offset: parent.offset + 1, length: parent.length - 2, content: '' };
                }
                else if (parent.children.length - 1 === removalIndex) {
                    // last item
                    let previous = parent.children[removalIndex - 1];
                    let offset = previous.offset + previous.length;
                    let parentEndOffset = parent.offset + parent.length;
                    edit = { offset, length: parentEndOffset - 2 - offset, content: '' };
                }
                else {
                    edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: '' };
                }
                return withFormatting(text, edit, options);
            }
            else if (value !== void 0) {
                let edit;
                const newProperty = `${JSON.stringify(value)}`;
                if (!options.isArrayInsertion && parent.children.length > lastSegment) {
                    const toModify = parent.children[lastSegment];
                    edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
                }
                else if (parent.children.length === 0 || lastSegment === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + ',' };
                }
                else {
                    const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
                    const previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else {
                throw new Error(`Can not ${value === void 0 ? 'remove' : (options.isArrayInsertion ? 'insert' : 'modify')} Array index ${insertIndex} as length is not sufficient`);
            }
        }
        else {
            throw new Error(`Can not add ${typeof lastSegment !== 'number' ? 'index' : 'property'} to parent of type ${parent.type}`);
        }
    }
    exports.setProperty = setProperty;
    function withFormatting(text, edit, options) {
        if (!options.formattingOptions) {
            return [edit];
        }
        // apply the edit
        let newText = applyEdit(text, edit);
        // format the new text
        let begin = edit.offset;
        let end = edit.offset + edit.content.length;
        if (edit.length === 0 || edit.content.length === 0) { // insert or remove
            while (begin > 0 && !(0, format_1.isEOL)(newText, begin - 1)) {
                begin--;
            }
            while (end < newText.length && !(0, format_1.isEOL)(newText, end)) {
                end++;
            }
        }
        const edits = (0, format_1.format)(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
        // apply the formatting edits and track the begin and end offsets of the changes
        for (let i = edits.length - 1; i >= 0; i--) {
            const edit = edits[i];
            newText = applyEdit(newText, edit);
            begin = Math.min(begin, edit.offset);
            end = Math.max(end, edit.offset + edit.length);
            end += edit.content.length - edit.length;
        }
        // create a single edit with all changes
        const editLength = text.length - (newText.length - end) - begin;
        return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
    }
    function applyEdit(text, edit) {
        return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
    }
    exports.applyEdit = applyEdit;
    function isWS(text, offset) {
        return '\r\n \t'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isWS = isWS;
});


/***/ }),

/***/ 458:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner", "./string-intern"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isEOL = exports.format = void 0;
    const scanner_1 = __nccwpck_require__(263);
    const string_intern_1 = __nccwpck_require__(13);
    function format(documentText, range, options) {
        let initialIndentLevel;
        let formatText;
        let formatTextStart;
        let rangeStart;
        let rangeEnd;
        if (range) {
            rangeStart = range.offset;
            rangeEnd = rangeStart + range.length;
            formatTextStart = rangeStart;
            while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
                formatTextStart--;
            }
            let endOffset = rangeEnd;
            while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
                endOffset++;
            }
            formatText = documentText.substring(formatTextStart, endOffset);
            initialIndentLevel = computeIndentLevel(formatText, options);
        }
        else {
            formatText = documentText;
            initialIndentLevel = 0;
            formatTextStart = 0;
            rangeStart = 0;
            rangeEnd = documentText.length;
        }
        const eol = getEOL(options, documentText);
        const eolFastPathSupported = string_intern_1.supportedEols.includes(eol);
        let numberLineBreaks = 0;
        let indentLevel = 0;
        let indentValue;
        if (options.insertSpaces) {
            indentValue = string_intern_1.cachedSpaces[options.tabSize || 4] ?? repeat(string_intern_1.cachedSpaces[1], options.tabSize || 4);
        }
        else {
            indentValue = '\t';
        }
        const indentType = indentValue === '\t' ? '\t' : ' ';
        let scanner = (0, scanner_1.createScanner)(formatText, false);
        let hasError = false;
        function newLinesAndIndent() {
            if (numberLineBreaks > 1) {
                return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
            if (!eolFastPathSupported || amountOfSpaces > string_intern_1.cachedBreakLinesWithSpaces[indentType][eol].length) {
                return eol + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            if (amountOfSpaces <= 0) {
                return eol;
            }
            return string_intern_1.cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
        }
        function scanNext() {
            let token = scanner.scan();
            numberLineBreaks = 0;
            while (token === 15 /* SyntaxKind.Trivia */ || token === 14 /* SyntaxKind.LineBreakTrivia */) {
                if (token === 14 /* SyntaxKind.LineBreakTrivia */ && options.keepLines) {
                    numberLineBreaks += 1;
                }
                else if (token === 14 /* SyntaxKind.LineBreakTrivia */) {
                    numberLineBreaks = 1;
                }
                token = scanner.scan();
            }
            hasError = token === 16 /* SyntaxKind.Unknown */ || scanner.getTokenError() !== 0 /* ScanError.None */;
            return token;
        }
        const editOperations = [];
        function addEdit(text, startOffset, endOffset) {
            if (!hasError && (!range || (startOffset < rangeEnd && endOffset > rangeStart)) && documentText.substring(startOffset, endOffset) !== text) {
                editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text });
            }
        }
        let firstToken = scanNext();
        if (options.keepLines && numberLineBreaks > 0) {
            addEdit(repeat(eol, numberLineBreaks), 0, 0);
        }
        if (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
            let initialIndent = (indentValue.length * initialIndentLevel < 20) && options.insertSpaces
                ? string_intern_1.cachedSpaces[indentValue.length * initialIndentLevel]
                : repeat(indentValue, initialIndentLevel);
            addEdit(initialIndent, formatTextStart, firstTokenStart);
        }
        while (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
            let secondToken = scanNext();
            let replaceContent = '';
            let needsLineBreak = false;
            while (numberLineBreaks === 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
                addEdit(string_intern_1.cachedSpaces[1], firstTokenEnd, commentTokenStart);
                firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
                needsLineBreak = secondToken === 12 /* SyntaxKind.LineCommentTrivia */;
                replaceContent = needsLineBreak ? newLinesAndIndent() : '';
                secondToken = scanNext();
            }
            if (secondToken === 2 /* SyntaxKind.CloseBraceToken */) {
                if (firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else if (secondToken === 4 /* SyntaxKind.CloseBracketToken */) {
                if (firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else {
                switch (firstToken) {
                    case 3 /* SyntaxKind.OpenBracketToken */:
                    case 1 /* SyntaxKind.OpenBraceToken */:
                        indentLevel++;
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 5 /* SyntaxKind.CommaToken */:
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                        replaceContent = newLinesAndIndent();
                        break;
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 6 /* SyntaxKind.ColonToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 10 /* SyntaxKind.StringLiteral */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (secondToken === 6 /* SyntaxKind.ColonToken */ && !needsLineBreak) {
                            replaceContent = '';
                        }
                        break;
                    case 7 /* SyntaxKind.NullKeyword */:
                    case 8 /* SyntaxKind.TrueKeyword */:
                    case 9 /* SyntaxKind.FalseKeyword */:
                    case 11 /* SyntaxKind.NumericLiteral */:
                    case 2 /* SyntaxKind.CloseBraceToken */:
                    case 4 /* SyntaxKind.CloseBracketToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            if ((secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */) && !needsLineBreak) {
                                replaceContent = string_intern_1.cachedSpaces[1];
                            }
                            else if (secondToken !== 5 /* SyntaxKind.CommaToken */ && secondToken !== 17 /* SyntaxKind.EOF */) {
                                hasError = true;
                            }
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        hasError = true;
                        break;
                }
                if (numberLineBreaks > 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                    replaceContent = newLinesAndIndent();
                }
            }
            if (secondToken === 17 /* SyntaxKind.EOF */) {
                if (options.keepLines && numberLineBreaks > 0) {
                    replaceContent = newLinesAndIndent();
                }
                else {
                    replaceContent = options.insertFinalNewline ? eol : '';
                }
            }
            const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
            addEdit(replaceContent, firstTokenEnd, secondTokenStart);
            firstToken = secondToken;
        }
        return editOperations;
    }
    exports.format = format;
    function repeat(s, count) {
        let result = '';
        for (let i = 0; i < count; i++) {
            result += s;
        }
        return result;
    }
    function computeIndentLevel(content, options) {
        let i = 0;
        let nChars = 0;
        const tabSize = options.tabSize || 4;
        while (i < content.length) {
            let ch = content.charAt(i);
            if (ch === string_intern_1.cachedSpaces[1]) {
                nChars++;
            }
            else if (ch === '\t') {
                nChars += tabSize;
            }
            else {
                break;
            }
            i++;
        }
        return Math.floor(nChars / tabSize);
    }
    function getEOL(options, text) {
        for (let i = 0; i < text.length; i++) {
            const ch = text.charAt(i);
            if (ch === '\r') {
                if (i + 1 < text.length && text.charAt(i + 1) === '\n') {
                    return '\r\n';
                }
                return '\r';
            }
            else if (ch === '\n') {
                return '\n';
            }
        }
        return (options && options.eol) || '\n';
    }
    function isEOL(text, offset) {
        return '\r\n'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isEOL = isEOL;
});


/***/ }),

/***/ 110:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.getNodeType = exports.stripComments = exports.visit = exports.findNodeAtOffset = exports.contains = exports.getNodeValue = exports.getNodePath = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = void 0;
    const scanner_1 = __nccwpck_require__(263);
    var ParseOptions;
    (function (ParseOptions) {
        ParseOptions.DEFAULT = {
            allowTrailingComma: false
        };
    })(ParseOptions || (ParseOptions = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    function getLocation(text, position) {
        const segments = []; // strings or numbers
        const earlyReturnException = new Object();
        let previousNode = undefined;
        const previousNodeInst = {
            value: {},
            offset: 0,
            length: 0,
            type: 'object',
            parent: undefined
        };
        let isAtPropertyKey = false;
        function setPreviousNode(value, offset, length, type) {
            previousNodeInst.value = value;
            previousNodeInst.offset = offset;
            previousNodeInst.length = length;
            previousNodeInst.type = type;
            previousNodeInst.colonOffset = undefined;
            previousNode = previousNodeInst;
        }
        try {
            visit(text, {
                onObjectBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    isAtPropertyKey = position > offset;
                    segments.push(''); // push a placeholder (will be replaced)
                },
                onObjectProperty: (name, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(name, offset, length, 'property');
                    segments[segments.length - 1] = name;
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onObjectEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onArrayBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.push(0);
                },
                onArrayEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onLiteralValue: (value, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(value, offset, length, getNodeType(value));
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onSeparator: (sep, offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    if (sep === ':' && previousNode && previousNode.type === 'property') {
                        previousNode.colonOffset = offset;
                        isAtPropertyKey = false;
                        previousNode = undefined;
                    }
                    else if (sep === ',') {
                        const last = segments[segments.length - 1];
                        if (typeof last === 'number') {
                            segments[segments.length - 1] = last + 1;
                        }
                        else {
                            isAtPropertyKey = true;
                            segments[segments.length - 1] = '';
                        }
                        previousNode = undefined;
                    }
                }
            });
        }
        catch (e) {
            if (e !== earlyReturnException) {
                throw e;
            }
        }
        return {
            path: segments,
            previousNode,
            isAtPropertyKey,
            matches: (pattern) => {
                let k = 0;
                for (let i = 0; k < pattern.length && i < segments.length; i++) {
                    if (pattern[k] === segments[i] || pattern[k] === '*') {
                        k++;
                    }
                    else if (pattern[k] !== '**') {
                        return false;
                    }
                }
                return k === pattern.length;
            }
        };
    }
    exports.getLocation = getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore always check the errors list to find out if the input was valid.
     */
    function parse(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentProperty = null;
        let currentParent = [];
        const previousParents = [];
        function onValue(value) {
            if (Array.isArray(currentParent)) {
                currentParent.push(value);
            }
            else if (currentProperty !== null) {
                currentParent[currentProperty] = value;
            }
        }
        const visitor = {
            onObjectBegin: () => {
                const object = {};
                onValue(object);
                previousParents.push(currentParent);
                currentParent = object;
                currentProperty = null;
            },
            onObjectProperty: (name) => {
                currentProperty = name;
            },
            onObjectEnd: () => {
                currentParent = previousParents.pop();
            },
            onArrayBegin: () => {
                const array = [];
                onValue(array);
                previousParents.push(currentParent);
                currentParent = array;
                currentProperty = null;
            },
            onArrayEnd: () => {
                currentParent = previousParents.pop();
            },
            onLiteralValue: onValue,
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        return currentParent[0];
    }
    exports.parse = parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentParent = { type: 'array', offset: -1, length: -1, children: [], parent: undefined }; // artificial root
        function ensurePropertyComplete(endOffset) {
            if (currentParent.type === 'property') {
                currentParent.length = endOffset - currentParent.offset;
                currentParent = currentParent.parent;
            }
        }
        function onValue(valueNode) {
            currentParent.children.push(valueNode);
            return valueNode;
        }
        const visitor = {
            onObjectBegin: (offset) => {
                currentParent = onValue({ type: 'object', offset, length: -1, parent: currentParent, children: [] });
            },
            onObjectProperty: (name, offset, length) => {
                currentParent = onValue({ type: 'property', offset, length: -1, parent: currentParent, children: [] });
                currentParent.children.push({ type: 'string', value: name, offset, length, parent: currentParent });
            },
            onObjectEnd: (offset, length) => {
                ensurePropertyComplete(offset + length); // in case of a missing value for a property: make sure property is complete
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onArrayBegin: (offset, length) => {
                currentParent = onValue({ type: 'array', offset, length: -1, parent: currentParent, children: [] });
            },
            onArrayEnd: (offset, length) => {
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onLiteralValue: (value, offset, length) => {
                onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
                ensurePropertyComplete(offset + length);
            },
            onSeparator: (sep, offset, length) => {
                if (currentParent.type === 'property') {
                    if (sep === ':') {
                        currentParent.colonOffset = offset;
                    }
                    else if (sep === ',') {
                        ensurePropertyComplete(offset);
                    }
                }
            },
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        const result = currentParent.children[0];
        if (result) {
            delete result.parent;
        }
        return result;
    }
    exports.parseTree = parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    function findNodeAtLocation(root, path) {
        if (!root) {
            return undefined;
        }
        let node = root;
        for (let segment of path) {
            if (typeof segment === 'string') {
                if (node.type !== 'object' || !Array.isArray(node.children)) {
                    return undefined;
                }
                let found = false;
                for (const propertyNode of node.children) {
                    if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
                        node = propertyNode.children[1];
                        found = true;
                        break;
                    }
                }
                if (!found) {
                    return undefined;
                }
            }
            else {
                const index = segment;
                if (node.type !== 'array' || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
                    return undefined;
                }
                node = node.children[index];
            }
        }
        return node;
    }
    exports.findNodeAtLocation = findNodeAtLocation;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    function getNodePath(node) {
        if (!node.parent || !node.parent.children) {
            return [];
        }
        const path = getNodePath(node.parent);
        if (node.parent.type === 'property') {
            const key = node.parent.children[0].value;
            path.push(key);
        }
        else if (node.parent.type === 'array') {
            const index = node.parent.children.indexOf(node);
            if (index !== -1) {
                path.push(index);
            }
        }
        return path;
    }
    exports.getNodePath = getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    function getNodeValue(node) {
        switch (node.type) {
            case 'array':
                return node.children.map(getNodeValue);
            case 'object':
                const obj = Object.create(null);
                for (let prop of node.children) {
                    const valueNode = prop.children[1];
                    if (valueNode) {
                        obj[prop.children[0].value] = getNodeValue(valueNode);
                    }
                }
                return obj;
            case 'null':
            case 'string':
            case 'number':
            case 'boolean':
                return node.value;
            default:
                return undefined;
        }
    }
    exports.getNodeValue = getNodeValue;
    function contains(node, offset, includeRightBound = false) {
        return (offset >= node.offset && offset < (node.offset + node.length)) || includeRightBound && (offset === (node.offset + node.length));
    }
    exports.contains = contains;
    /**
     * Finds the most inner node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    function findNodeAtOffset(node, offset, includeRightBound = false) {
        if (contains(node, offset, includeRightBound)) {
            const children = node.children;
            if (Array.isArray(children)) {
                for (let i = 0; i < children.length && children[i].offset <= offset; i++) {
                    const item = findNodeAtOffset(children[i], offset, includeRightBound);
                    if (item) {
                        return item;
                    }
                }
            }
            return node;
        }
        return undefined;
    }
    exports.findNodeAtOffset = findNodeAtOffset;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    function visit(text, visitor, options = ParseOptions.DEFAULT) {
        const _scanner = (0, scanner_1.createScanner)(text, false);
        // Important: Only pass copies of this to visitor functions to prevent accidental modification, and
        // to not affect visitor functions which stored a reference to a previous JSONPath
        const _jsonPath = [];
        // Depth of onXXXBegin() callbacks suppressed. onXXXEnd() decrements this if it isn't 0 already.
        // Callbacks are only called when this value is 0.
        let suppressedCallbacks = 0;
        function toNoArgVisit(visitFunction) {
            return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisit(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisitWithPath(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
        }
        function toBeginVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks++;
                    }
                    else {
                        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
                        if (cbReturn === false) {
                            suppressedCallbacks = 1;
                        }
                    }
                }
                : () => true;
        }
        function toEndVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks--;
                    }
                    if (suppressedCallbacks === 0) {
                        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
                    }
                }
                : () => true;
        }
        const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
        const disallowComments = options && options.disallowComments;
        const allowTrailingComma = options && options.allowTrailingComma;
        function scanNext() {
            while (true) {
                const token = _scanner.scan();
                switch (_scanner.getTokenError()) {
                    case 4 /* ScanError.InvalidUnicode */:
                        handleError(14 /* ParseErrorCode.InvalidUnicode */);
                        break;
                    case 5 /* ScanError.InvalidEscapeCharacter */:
                        handleError(15 /* ParseErrorCode.InvalidEscapeCharacter */);
                        break;
                    case 3 /* ScanError.UnexpectedEndOfNumber */:
                        handleError(13 /* ParseErrorCode.UnexpectedEndOfNumber */);
                        break;
                    case 1 /* ScanError.UnexpectedEndOfComment */:
                        if (!disallowComments) {
                            handleError(11 /* ParseErrorCode.UnexpectedEndOfComment */);
                        }
                        break;
                    case 2 /* ScanError.UnexpectedEndOfString */:
                        handleError(12 /* ParseErrorCode.UnexpectedEndOfString */);
                        break;
                    case 6 /* ScanError.InvalidCharacter */:
                        handleError(16 /* ParseErrorCode.InvalidCharacter */);
                        break;
                }
                switch (token) {
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (disallowComments) {
                            handleError(10 /* ParseErrorCode.InvalidCommentToken */);
                        }
                        else {
                            onComment();
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        handleError(1 /* ParseErrorCode.InvalidSymbol */);
                        break;
                    case 15 /* SyntaxKind.Trivia */:
                    case 14 /* SyntaxKind.LineBreakTrivia */:
                        break;
                    default:
                        return token;
                }
            }
        }
        function handleError(error, skipUntilAfter = [], skipUntil = []) {
            onError(error);
            if (skipUntilAfter.length + skipUntil.length > 0) {
                let token = _scanner.getToken();
                while (token !== 17 /* SyntaxKind.EOF */) {
                    if (skipUntilAfter.indexOf(token) !== -1) {
                        scanNext();
                        break;
                    }
                    else if (skipUntil.indexOf(token) !== -1) {
                        break;
                    }
                    token = scanNext();
                }
            }
        }
        function parseString(isValue) {
            const value = _scanner.getTokenValue();
            if (isValue) {
                onLiteralValue(value);
            }
            else {
                onObjectProperty(value);
                // add property name afterwards
                _jsonPath.push(value);
            }
            scanNext();
            return true;
        }
        function parseLiteral() {
            switch (_scanner.getToken()) {
                case 11 /* SyntaxKind.NumericLiteral */:
                    const tokenValue = _scanner.getTokenValue();
                    let value = Number(tokenValue);
                    if (isNaN(value)) {
                        handleError(2 /* ParseErrorCode.InvalidNumberFormat */);
                        value = 0;
                    }
                    onLiteralValue(value);
                    break;
                case 7 /* SyntaxKind.NullKeyword */:
                    onLiteralValue(null);
                    break;
                case 8 /* SyntaxKind.TrueKeyword */:
                    onLiteralValue(true);
                    break;
                case 9 /* SyntaxKind.FalseKeyword */:
                    onLiteralValue(false);
                    break;
                default:
                    return false;
            }
            scanNext();
            return true;
        }
        function parseProperty() {
            if (_scanner.getToken() !== 10 /* SyntaxKind.StringLiteral */) {
                handleError(3 /* ParseErrorCode.PropertyNameExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                return false;
            }
            parseString(false);
            if (_scanner.getToken() === 6 /* SyntaxKind.ColonToken */) {
                onSeparator(':');
                scanNext(); // consume colon
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
            }
            else {
                handleError(5 /* ParseErrorCode.ColonExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
            }
            _jsonPath.pop(); // remove processed property name
            return true;
        }
        function parseObject() {
            onObjectBegin();
            scanNext(); // consume open brace
            let needsComma = false;
            while (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 2 /* SyntaxKind.CloseBraceToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (!parseProperty()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onObjectEnd();
            if (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */) {
                handleError(7 /* ParseErrorCode.CloseBraceExpected */, [2 /* SyntaxKind.CloseBraceToken */], []);
            }
            else {
                scanNext(); // consume close brace
            }
            return true;
        }
        function parseArray() {
            onArrayBegin();
            scanNext(); // consume open bracket
            let isFirstElement = true;
            let needsComma = false;
            while (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 4 /* SyntaxKind.CloseBracketToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (isFirstElement) {
                    _jsonPath.push(0);
                    isFirstElement = false;
                }
                else {
                    _jsonPath[_jsonPath.length - 1]++;
                }
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [4 /* SyntaxKind.CloseBracketToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onArrayEnd();
            if (!isFirstElement) {
                _jsonPath.pop(); // remove array index
            }
            if (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */) {
                handleError(8 /* ParseErrorCode.CloseBracketExpected */, [4 /* SyntaxKind.CloseBracketToken */], []);
            }
            else {
                scanNext(); // consume close bracket
            }
            return true;
        }
        function parseValue() {
            switch (_scanner.getToken()) {
                case 3 /* SyntaxKind.OpenBracketToken */:
                    return parseArray();
                case 1 /* SyntaxKind.OpenBraceToken */:
                    return parseObject();
                case 10 /* SyntaxKind.StringLiteral */:
                    return parseString(true);
                default:
                    return parseLiteral();
            }
        }
        scanNext();
        if (_scanner.getToken() === 17 /* SyntaxKind.EOF */) {
            if (options.allowEmptyContent) {
                return true;
            }
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (!parseValue()) {
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (_scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
            handleError(9 /* ParseErrorCode.EndOfFileExpected */, [], []);
        }
        return true;
    }
    exports.visit = visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    function stripComments(text, replaceCh) {
        let _scanner = (0, scanner_1.createScanner)(text), parts = [], kind, offset = 0, pos;
        do {
            pos = _scanner.getPosition();
            kind = _scanner.scan();
            switch (kind) {
                case 12 /* SyntaxKind.LineCommentTrivia */:
                case 13 /* SyntaxKind.BlockCommentTrivia */:
                case 17 /* SyntaxKind.EOF */:
                    if (offset !== pos) {
                        parts.push(text.substring(offset, pos));
                    }
                    if (replaceCh !== undefined) {
                        parts.push(_scanner.getTokenValue().replace(/[^\r\n]/g, replaceCh));
                    }
                    offset = _scanner.getPosition();
                    break;
            }
        } while (kind !== 17 /* SyntaxKind.EOF */);
        return parts.join('');
    }
    exports.stripComments = stripComments;
    function getNodeType(value) {
        switch (typeof value) {
            case 'boolean': return 'boolean';
            case 'number': return 'number';
            case 'string': return 'string';
            case 'object': {
                if (!value) {
                    return 'null';
                }
                else if (Array.isArray(value)) {
                    return 'array';
                }
                return 'object';
            }
            default: return 'null';
        }
    }
    exports.getNodeType = getNodeType;
});


/***/ }),

/***/ 263:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.createScanner = void 0;
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    function createScanner(text, ignoreTrivia = false) {
        const len = text.length;
        let pos = 0, value = '', tokenOffset = 0, token = 16 /* SyntaxKind.Unknown */, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0 /* ScanError.None */;
        function scanHexDigits(count, exact) {
            let digits = 0;
            let value = 0;
            while (digits < count || !exact) {
                let ch = text.charCodeAt(pos);
                if (ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */) {
                    value = value * 16 + ch - 48 /* CharacterCodes._0 */;
                }
                else if (ch >= 65 /* CharacterCodes.A */ && ch <= 70 /* CharacterCodes.F */) {
                    value = value * 16 + ch - 65 /* CharacterCodes.A */ + 10;
                }
                else if (ch >= 97 /* CharacterCodes.a */ && ch <= 102 /* CharacterCodes.f */) {
                    value = value * 16 + ch - 97 /* CharacterCodes.a */ + 10;
                }
                else {
                    break;
                }
                pos++;
                digits++;
            }
            if (digits < count) {
                value = -1;
            }
            return value;
        }
        function setPosition(newPosition) {
            pos = newPosition;
            value = '';
            tokenOffset = 0;
            token = 16 /* SyntaxKind.Unknown */;
            scanError = 0 /* ScanError.None */;
        }
        function scanNumber() {
            let start = pos;
            if (text.charCodeAt(pos) === 48 /* CharacterCodes._0 */) {
                pos++;
            }
            else {
                pos++;
                while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                }
            }
            if (pos < text.length && text.charCodeAt(pos) === 46 /* CharacterCodes.dot */) {
                pos++;
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                    return text.substring(start, pos);
                }
            }
            let end = pos;
            if (pos < text.length && (text.charCodeAt(pos) === 69 /* CharacterCodes.E */ || text.charCodeAt(pos) === 101 /* CharacterCodes.e */)) {
                pos++;
                if (pos < text.length && text.charCodeAt(pos) === 43 /* CharacterCodes.plus */ || text.charCodeAt(pos) === 45 /* CharacterCodes.minus */) {
                    pos++;
                }
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                    end = pos;
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                }
            }
            return text.substring(start, end);
        }
        function scanString() {
            let result = '', start = pos;
            while (true) {
                if (pos >= len) {
                    result += text.substring(start, pos);
                    scanError = 2 /* ScanError.UnexpectedEndOfString */;
                    break;
                }
                const ch = text.charCodeAt(pos);
                if (ch === 34 /* CharacterCodes.doubleQuote */) {
                    result += text.substring(start, pos);
                    pos++;
                    break;
                }
                if (ch === 92 /* CharacterCodes.backslash */) {
                    result += text.substring(start, pos);
                    pos++;
                    if (pos >= len) {
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    const ch2 = text.charCodeAt(pos++);
                    switch (ch2) {
                        case 34 /* CharacterCodes.doubleQuote */:
                            result += '\"';
                            break;
                        case 92 /* CharacterCodes.backslash */:
                            result += '\\';
                            break;
                        case 47 /* CharacterCodes.slash */:
                            result += '/';
                            break;
                        case 98 /* CharacterCodes.b */:
                            result += '\b';
                            break;
                        case 102 /* CharacterCodes.f */:
                            result += '\f';
                            break;
                        case 110 /* CharacterCodes.n */:
                            result += '\n';
                            break;
                        case 114 /* CharacterCodes.r */:
                            result += '\r';
                            break;
                        case 116 /* CharacterCodes.t */:
                            result += '\t';
                            break;
                        case 117 /* CharacterCodes.u */:
                            const ch3 = scanHexDigits(4, true);
                            if (ch3 >= 0) {
                                result += String.fromCharCode(ch3);
                            }
                            else {
                                scanError = 4 /* ScanError.InvalidUnicode */;
                            }
                            break;
                        default:
                            scanError = 5 /* ScanError.InvalidEscapeCharacter */;
                    }
                    start = pos;
                    continue;
                }
                if (ch >= 0 && ch <= 0x1f) {
                    if (isLineBreak(ch)) {
                        result += text.substring(start, pos);
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    else {
                        scanError = 6 /* ScanError.InvalidCharacter */;
                        // mark as error but continue with string
                    }
                }
                pos++;
            }
            return result;
        }
        function scanNext() {
            value = '';
            scanError = 0 /* ScanError.None */;
            tokenOffset = pos;
            lineStartOffset = lineNumber;
            prevTokenLineStartOffset = tokenLineStartOffset;
            if (pos >= len) {
                // at the end
                tokenOffset = len;
                return token = 17 /* SyntaxKind.EOF */;
            }
            let code = text.charCodeAt(pos);
            // trivia: whitespace
            if (isWhiteSpace(code)) {
                do {
                    pos++;
                    value += String.fromCharCode(code);
                    code = text.charCodeAt(pos);
                } while (isWhiteSpace(code));
                return token = 15 /* SyntaxKind.Trivia */;
            }
            // trivia: newlines
            if (isLineBreak(code)) {
                pos++;
                value += String.fromCharCode(code);
                if (code === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                    pos++;
                    value += '\n';
                }
                lineNumber++;
                tokenLineStartOffset = pos;
                return token = 14 /* SyntaxKind.LineBreakTrivia */;
            }
            switch (code) {
                // tokens: []{}:,
                case 123 /* CharacterCodes.openBrace */:
                    pos++;
                    return token = 1 /* SyntaxKind.OpenBraceToken */;
                case 125 /* CharacterCodes.closeBrace */:
                    pos++;
                    return token = 2 /* SyntaxKind.CloseBraceToken */;
                case 91 /* CharacterCodes.openBracket */:
                    pos++;
                    return token = 3 /* SyntaxKind.OpenBracketToken */;
                case 93 /* CharacterCodes.closeBracket */:
                    pos++;
                    return token = 4 /* SyntaxKind.CloseBracketToken */;
                case 58 /* CharacterCodes.colon */:
                    pos++;
                    return token = 6 /* SyntaxKind.ColonToken */;
                case 44 /* CharacterCodes.comma */:
                    pos++;
                    return token = 5 /* SyntaxKind.CommaToken */;
                // strings
                case 34 /* CharacterCodes.doubleQuote */:
                    pos++;
                    value = scanString();
                    return token = 10 /* SyntaxKind.StringLiteral */;
                // comments
                case 47 /* CharacterCodes.slash */:
                    const start = pos - 1;
                    // Single-line comment
                    if (text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                        pos += 2;
                        while (pos < len) {
                            if (isLineBreak(text.charCodeAt(pos))) {
                                break;
                            }
                            pos++;
                        }
                        value = text.substring(start, pos);
                        return token = 12 /* SyntaxKind.LineCommentTrivia */;
                    }
                    // Multi-line comment
                    if (text.charCodeAt(pos + 1) === 42 /* CharacterCodes.asterisk */) {
                        pos += 2;
                        const safeLength = len - 1; // For lookahead.
                        let commentClosed = false;
                        while (pos < safeLength) {
                            const ch = text.charCodeAt(pos);
                            if (ch === 42 /* CharacterCodes.asterisk */ && text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                                pos += 2;
                                commentClosed = true;
                                break;
                            }
                            pos++;
                            if (isLineBreak(ch)) {
                                if (ch === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                                    pos++;
                                }
                                lineNumber++;
                                tokenLineStartOffset = pos;
                            }
                        }
                        if (!commentClosed) {
                            pos++;
                            scanError = 1 /* ScanError.UnexpectedEndOfComment */;
                        }
                        value = text.substring(start, pos);
                        return token = 13 /* SyntaxKind.BlockCommentTrivia */;
                    }
                    // just a single slash
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
                // numbers
                case 45 /* CharacterCodes.minus */:
                    value += String.fromCharCode(code);
                    pos++;
                    if (pos === len || !isDigit(text.charCodeAt(pos))) {
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                // found a minus, followed by a number so
                // we fall through to proceed with scanning
                // numbers
                case 48 /* CharacterCodes._0 */:
                case 49 /* CharacterCodes._1 */:
                case 50 /* CharacterCodes._2 */:
                case 51 /* CharacterCodes._3 */:
                case 52 /* CharacterCodes._4 */:
                case 53 /* CharacterCodes._5 */:
                case 54 /* CharacterCodes._6 */:
                case 55 /* CharacterCodes._7 */:
                case 56 /* CharacterCodes._8 */:
                case 57 /* CharacterCodes._9 */:
                    value += scanNumber();
                    return token = 11 /* SyntaxKind.NumericLiteral */;
                // literals and unknown symbols
                default:
                    // is a literal? Read the full word.
                    while (pos < len && isUnknownContentCharacter(code)) {
                        pos++;
                        code = text.charCodeAt(pos);
                    }
                    if (tokenOffset !== pos) {
                        value = text.substring(tokenOffset, pos);
                        // keywords: true, false, null
                        switch (value) {
                            case 'true': return token = 8 /* SyntaxKind.TrueKeyword */;
                            case 'false': return token = 9 /* SyntaxKind.FalseKeyword */;
                            case 'null': return token = 7 /* SyntaxKind.NullKeyword */;
                        }
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                    // some
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
            }
        }
        function isUnknownContentCharacter(code) {
            if (isWhiteSpace(code) || isLineBreak(code)) {
                return false;
            }
            switch (code) {
                case 125 /* CharacterCodes.closeBrace */:
                case 93 /* CharacterCodes.closeBracket */:
                case 123 /* CharacterCodes.openBrace */:
                case 91 /* CharacterCodes.openBracket */:
                case 34 /* CharacterCodes.doubleQuote */:
                case 58 /* CharacterCodes.colon */:
                case 44 /* CharacterCodes.comma */:
                case 47 /* CharacterCodes.slash */:
                    return false;
            }
            return true;
        }
        function scanNextNonTrivia() {
            let result;
            do {
                result = scanNext();
            } while (result >= 12 /* SyntaxKind.LineCommentTrivia */ && result <= 15 /* SyntaxKind.Trivia */);
            return result;
        }
        return {
            setPosition: setPosition,
            getPosition: () => pos,
            scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
            getToken: () => token,
            getTokenValue: () => value,
            getTokenOffset: () => tokenOffset,
            getTokenLength: () => pos - tokenOffset,
            getTokenStartLine: () => lineStartOffset,
            getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
            getTokenError: () => scanError,
        };
    }
    exports.createScanner = createScanner;
    function isWhiteSpace(ch) {
        return ch === 32 /* CharacterCodes.space */ || ch === 9 /* CharacterCodes.tab */;
    }
    function isLineBreak(ch) {
        return ch === 10 /* CharacterCodes.lineFeed */ || ch === 13 /* CharacterCodes.carriageReturn */;
    }
    function isDigit(ch) {
        return ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */;
    }
    var CharacterCodes;
    (function (CharacterCodes) {
        CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
        CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
        CharacterCodes[CharacterCodes["space"] = 32] = "space";
        CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
        CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
        CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
        CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
        CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
        CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
        CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
        CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
        CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
        CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
        CharacterCodes[CharacterCodes["a"] = 97] = "a";
        CharacterCodes[CharacterCodes["b"] = 98] = "b";
        CharacterCodes[CharacterCodes["c"] = 99] = "c";
        CharacterCodes[CharacterCodes["d"] = 100] = "d";
        CharacterCodes[CharacterCodes["e"] = 101] = "e";
        CharacterCodes[CharacterCodes["f"] = 102] = "f";
        CharacterCodes[CharacterCodes["g"] = 103] = "g";
        CharacterCodes[CharacterCodes["h"] = 104] = "h";
        CharacterCodes[CharacterCodes["i"] = 105] = "i";
        CharacterCodes[CharacterCodes["j"] = 106] = "j";
        CharacterCodes[CharacterCodes["k"] = 107] = "k";
        CharacterCodes[CharacterCodes["l"] = 108] = "l";
        CharacterCodes[CharacterCodes["m"] = 109] = "m";
        CharacterCodes[CharacterCodes["n"] = 110] = "n";
        CharacterCodes[CharacterCodes["o"] = 111] = "o";
        CharacterCodes[CharacterCodes["p"] = 112] = "p";
        CharacterCodes[CharacterCodes["q"] = 113] = "q";
        CharacterCodes[CharacterCodes["r"] = 114] = "r";
        CharacterCodes[CharacterCodes["s"] = 115] = "s";
        CharacterCodes[CharacterCodes["t"] = 116] = "t";
        CharacterCodes[CharacterCodes["u"] = 117] = "u";
        CharacterCodes[CharacterCodes["v"] = 118] = "v";
        CharacterCodes[CharacterCodes["w"] = 119] = "w";
        CharacterCodes[CharacterCodes["x"] = 120] = "x";
        CharacterCodes[CharacterCodes["y"] = 121] = "y";
        CharacterCodes[CharacterCodes["z"] = 122] = "z";
        CharacterCodes[CharacterCodes["A"] = 65] = "A";
        CharacterCodes[CharacterCodes["B"] = 66] = "B";
        CharacterCodes[CharacterCodes["C"] = 67] = "C";
        CharacterCodes[CharacterCodes["D"] = 68] = "D";
        CharacterCodes[CharacterCodes["E"] = 69] = "E";
        CharacterCodes[CharacterCodes["F"] = 70] = "F";
        CharacterCodes[CharacterCodes["G"] = 71] = "G";
        CharacterCodes[CharacterCodes["H"] = 72] = "H";
        CharacterCodes[CharacterCodes["I"] = 73] = "I";
        CharacterCodes[CharacterCodes["J"] = 74] = "J";
        CharacterCodes[CharacterCodes["K"] = 75] = "K";
        CharacterCodes[CharacterCodes["L"] = 76] = "L";
        CharacterCodes[CharacterCodes["M"] = 77] = "M";
        CharacterCodes[CharacterCodes["N"] = 78] = "N";
        CharacterCodes[CharacterCodes["O"] = 79] = "O";
        CharacterCodes[CharacterCodes["P"] = 80] = "P";
        CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
        CharacterCodes[CharacterCodes["R"] = 82] = "R";
        CharacterCodes[CharacterCodes["S"] = 83] = "S";
        CharacterCodes[CharacterCodes["T"] = 84] = "T";
        CharacterCodes[CharacterCodes["U"] = 85] = "U";
        CharacterCodes[CharacterCodes["V"] = 86] = "V";
        CharacterCodes[CharacterCodes["W"] = 87] = "W";
        CharacterCodes[CharacterCodes["X"] = 88] = "X";
        CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
        CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
        CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
        CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
        CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
        CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
        CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
        CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
        CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
        CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
        CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
        CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
        CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
        CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
        CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
        CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
        CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
});


/***/ }),

/***/ 13:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    "use strict";
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.supportedEols = exports.cachedBreakLinesWithSpaces = exports.cachedSpaces = void 0;
    exports.cachedSpaces = new Array(20).fill(0).map((_, index) => {
        return ' '.repeat(index);
    });
    const maxCachedValues = 200;
    exports.cachedBreakLinesWithSpaces = {
        ' ': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + ' '.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + ' '.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + ' '.repeat(index);
            }),
        },
        '\t': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + '\t'.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + '\t'.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + '\t'.repeat(index);
            }),
        }
    };
    exports.supportedEols = ['\n', '\r', '\r\n'];
});


/***/ }),

/***/ 105:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./impl/format", "./impl/edit", "./impl/scanner", "./impl/parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.applyEdits = exports.modify = exports.format = exports.printParseErrorCode = exports.ParseErrorCode = exports.stripComments = exports.visit = exports.getNodeValue = exports.getNodePath = exports.findNodeAtOffset = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = exports.SyntaxKind = exports.ScanError = exports.createScanner = void 0;
    const formatter = __nccwpck_require__(458);
    const edit = __nccwpck_require__(385);
    const scanner = __nccwpck_require__(263);
    const parser = __nccwpck_require__(110);
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    exports.createScanner = scanner.createScanner;
    var ScanError;
    (function (ScanError) {
        ScanError[ScanError["None"] = 0] = "None";
        ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
        ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
        ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
        ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
        ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
        ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (exports.ScanError = ScanError = {}));
    var SyntaxKind;
    (function (SyntaxKind) {
        SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
        SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
        SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
        SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
        SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
        SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
        SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
        SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
        SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
        SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
        SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
        SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
        SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
        SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
        SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
        SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
        SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
    })(SyntaxKind || (exports.SyntaxKind = SyntaxKind = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    exports.getLocation = parser.getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore, always check the errors list to find out if the input was valid.
     */
    exports.parse = parser.parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    exports.parseTree = parser.parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    exports.findNodeAtLocation = parser.findNodeAtLocation;
    /**
     * Finds the innermost node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    exports.findNodeAtOffset = parser.findNodeAtOffset;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    exports.getNodePath = parser.getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    exports.getNodeValue = parser.getNodeValue;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    exports.visit = parser.visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    exports.stripComments = parser.stripComments;
    var ParseErrorCode;
    (function (ParseErrorCode) {
        ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
        ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
        ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
        ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
        ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
        ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
        ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
        ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
        ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
        ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
        ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
        ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
        ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (exports.ParseErrorCode = ParseErrorCode = {}));
    function printParseErrorCode(code) {
        switch (code) {
            case 1 /* ParseErrorCode.InvalidSymbol */: return 'InvalidSymbol';
            case 2 /* ParseErrorCode.InvalidNumberFormat */: return 'InvalidNumberFormat';
            case 3 /* ParseErrorCode.PropertyNameExpected */: return 'PropertyNameExpected';
            case 4 /* ParseErrorCode.ValueExpected */: return 'ValueExpected';
            case 5 /* ParseErrorCode.ColonExpected */: return 'ColonExpected';
            case 6 /* ParseErrorCode.CommaExpected */: return 'CommaExpected';
            case 7 /* ParseErrorCode.CloseBraceExpected */: return 'CloseBraceExpected';
            case 8 /* ParseErrorCode.CloseBracketExpected */: return 'CloseBracketExpected';
            case 9 /* ParseErrorCode.EndOfFileExpected */: return 'EndOfFileExpected';
            case 10 /* ParseErrorCode.InvalidCommentToken */: return 'InvalidCommentToken';
            case 11 /* ParseErrorCode.UnexpectedEndOfComment */: return 'UnexpectedEndOfComment';
            case 12 /* ParseErrorCode.UnexpectedEndOfString */: return 'UnexpectedEndOfString';
            case 13 /* ParseErrorCode.UnexpectedEndOfNumber */: return 'UnexpectedEndOfNumber';
            case 14 /* ParseErrorCode.InvalidUnicode */: return 'InvalidUnicode';
            case 15 /* ParseErrorCode.InvalidEscapeCharacter */: return 'InvalidEscapeCharacter';
            case 16 /* ParseErrorCode.InvalidCharacter */: return 'InvalidCharacter';
        }
        return '<unknown ParseErrorCode>';
    }
    exports.printParseErrorCode = printParseErrorCode;
    /**
     * Computes the edit operations needed to format a JSON document.
     *
     * @param documentText The input text
     * @param range The range to format or `undefined` to format the full content
     * @param options The formatting options
     * @returns The edit operations describing the formatting changes to the original document following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function format(documentText, range, options) {
        return formatter.format(documentText, range, options);
    }
    exports.format = format;
    /**
     * Computes the edit operations needed to modify a value in the JSON document.
     *
     * @param documentText The input text
     * @param path The path of the value to change. The path represents either to the document root, a property or an array item.
     * If the path points to an non-existing property or item, it will be created.
     * @param value The new value for the specified property or item. If the value is undefined,
     * the property or item will be removed.
     * @param options Options
     * @returns The edit operations describing the changes to the original document, following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function modify(text, path, value, options) {
        return edit.setProperty(text, path, value, options);
    }
    exports.modify = modify;
    /**
     * Applies edits to an input string.
     * @param text The input text
     * @param edits Edit operations following the format described in {@linkcode EditResult}.
     * @returns The text with the applied edits.
     * @throws An error if the edit operations are not well-formed as described in {@linkcode EditResult}.
     */
    function applyEdits(text, edits) {
        let sortedEdits = edits.slice(0).sort((a, b) => {
            const diff = a.offset - b.offset;
            if (diff === 0) {
                return a.length - b.length;
            }
            return diff;
        });
        let lastModifiedOffset = text.length;
        for (let i = sortedEdits.length - 1; i >= 0; i--) {
            let e = sortedEdits[i];
            if (e.offset + e.length <= lastModifiedOffset) {
                text = edit.applyEdit(text, e);
            }
            else {
                throw new Error('Overlapping edit');
            }
            lastModifiedOffset = e.offset;
        }
        return text;
    }
    exports.applyEdits = applyEdits;
});


/***/ }),

/***/ 141:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

/*!
Copyright (c) the purl authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/


const {
  PackageURL,
  PurlComponent,
  PurlQualifierNames,
  PurlType
} = __nccwpck_require__(828)

module.exports = {
  PackageURL,
  PurlComponent,
  PurlQualifierNames,
  PurlType
}


/***/ }),

/***/ 689:
/***/ ((module) => {



const LOOP_SENTINEL = 1_000_000

const REUSED_SEARCH_PARAMS = new URLSearchParams()

const REUSED_SEARCH_PARAMS_KEY = '_'

const REUSED_SEARCH_PARAMS_OFFSET = 2 // '_='.length

module.exports = {
    LOOP_SENTINEL,
    REUSED_SEARCH_PARAMS,
    REUSED_SEARCH_PARAMS_KEY,
    REUSED_SEARCH_PARAMS_OFFSET
}


/***/ }),

/***/ 616:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const { PurlError } = __nccwpck_require__(158)

const { decodeURIComponent } = globalThis

function decodePurlComponent(comp, encodedURIComponent) {
    try {
        return decodeURIComponent(encodedURIComponent)
    } catch {}
    throw new PurlError(`unable to decode "${comp}" component`)
}

module.exports = {
    decodePurlComponent
}


/***/ }),

/***/ 144:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const {
    REUSED_SEARCH_PARAMS,
    REUSED_SEARCH_PARAMS_KEY,
    REUSED_SEARCH_PARAMS_OFFSET
} = __nccwpck_require__(689)
const { isObject } = __nccwpck_require__(956)
const { isNonEmptyString } = __nccwpck_require__(206)

const { encodeURIComponent } = globalThis

function encodeNamespace(namespace) {
    return isNonEmptyString(namespace)
        ? encodeURIComponent(namespace)
              .replace(/%3A/g, ':')
              .replace(/%2F/g, '/')
        : ''
}

function encodeQualifierParam(param) {
    if (isNonEmptyString(param)) {
        // Param key and value are encoded with `percentEncodeSet` of
        // 'application/x-www-form-urlencoded' and `spaceAsPlus` of `true`.
        // https://url.spec.whatwg.org/#urlencoded-serializing
        REUSED_SEARCH_PARAMS.set(REUSED_SEARCH_PARAMS_KEY, param)
        return replacePlusSignWithPercentEncodedSpace(
            REUSED_SEARCH_PARAMS.toString().slice(REUSED_SEARCH_PARAMS_OFFSET)
        )
    }
    return ''
}

function encodeQualifiers(qualifiers) {
    if (isObject(qualifiers)) {
        // Sort this list of qualifier strings lexicographically.
        const qualifiersKeys = Object.keys(qualifiers).sort()
        const searchParams = new URLSearchParams()
        for (let i = 0, { length } = qualifiersKeys; i < length; i += 1) {
            const key = qualifiersKeys[i]
            searchParams.set(key, qualifiers[key])
        }
        return replacePlusSignWithPercentEncodedSpace(searchParams.toString())
    }
    return ''
}

function encodeSubpath(subpath) {
    return isNonEmptyString(subpath)
        ? encodeURIComponent(subpath).replace(/%2F/g, '/')
        : ''
}

function encodeVersion(version) {
    return isNonEmptyString(version)
        ? encodeURIComponent(version).replace(/%3A/g, ':').replace(/%2B/g, '+')
        : ''
}

function replacePlusSignWithPercentEncodedSpace(str) {
    // Convert plus signs to %20 for better portability.
    return str.replace(/\+/g, '%20')
}

module.exports = {
    encodeNamespace,
    encodeVersion,
    encodeQualifiers,
    encodeQualifierParam,
    encodeSubpath,
    encodeURIComponent
}


/***/ }),

/***/ 158:
/***/ ((module) => {



function formatPurlErrorMessage(message = '') {
    const { length } = message
    let formatted = ''
    if (length) {
        // Lower case start of message.
        const code0 = message.charCodeAt(0)
        formatted =
            code0 >= 65 /*'A'*/ || code0 <= 90 /*'Z'*/
                ? `${message[0].toLowerCase()}${message.slice(1)}`
                : message
        // Remove period from end of message.
        if (
            length > 1 &&
            message.charCodeAt(length - 1) === 46 /*'.'*/ &&
            message.charCodeAt(length - 2) !== 46
        ) {
            formatted = formatted.slice(0, -1)
        }
    }
    return `Invalid purl: ${formatted}`
}

class PurlError extends Error {
    constructor(message) {
        super(formatPurlErrorMessage(message))
    }
}

module.exports = {
    formatPurlErrorMessage,
    PurlError
}


/***/ }),

/***/ 585:
/***/ ((module) => {



function createHelpersNamespaceObject(helpers, options_ = {}) {
    const { comparator, ...defaults } = { __proto__: null, ...options_ }
    const helperNames = Object.keys(helpers).sort()
    const propNames = [
        ...new Set([...Object.values(helpers)].map(Object.keys).flat())
    ].sort(comparator)
    const nsObject = Object.create(null)
    for (let i = 0, { length } = propNames; i < length; i += 1) {
        const propName = propNames[i]
        const helpersForProp = Object.create(null)
        for (
            let j = 0, { length: length_j } = helperNames;
            j < length_j;
            j += 1
        ) {
            const helperName = helperNames[j]
            const helperValue =
                helpers[helperName][propName] ?? defaults[helperName]
            if (helperValue !== undefined) {
                helpersForProp[helperName] = helperValue
            }
        }
        nsObject[propName] = helpersForProp
    }
    return nsObject
}

module.exports = {
    createHelpersNamespaceObject
}


/***/ }),

/***/ 258:
/***/ ((module) => {



function isNullishOrEmptyString(value) {
    return (
        value === null ||
        value === undefined ||
        (typeof value === 'string' && value.length === 0)
    )
}

module.exports = {
    isNullishOrEmptyString
}


/***/ }),

/***/ 615:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const { isObject } = __nccwpck_require__(956)
const { isBlank } = __nccwpck_require__(206)

function normalizeName(rawName) {
    return typeof rawName === 'string' ? rawName.trim() : undefined
}

function normalizeNamespace(rawNamespace) {
    return typeof rawNamespace === 'string'
        ? normalizePath(rawNamespace)
        : undefined
}

function normalizePath(pathname, callback) {
    let collapsed = ''
    let start = 0
    // Leading and trailing slashes, i.e. '/', are not significant and should be
    // stripped in the canonical form.
    while (pathname.charCodeAt(start) === 47 /*'/'*/) {
        start += 1
    }
    let nextIndex = pathname.indexOf('/', start)
    if (nextIndex === -1) {
        return pathname.slice(start)
    }
    // Discard any empty string segments by collapsing repeated segment
    // separator slashes, i.e. '/'.
    while (nextIndex !== -1) {
        const segment = pathname.slice(start, nextIndex)
        if (callback === undefined || callback(segment)) {
            collapsed =
                collapsed + (collapsed.length === 0 ? '' : '/') + segment
        }
        start = nextIndex + 1
        while (pathname.charCodeAt(start) === 47) {
            start += 1
        }
        nextIndex = pathname.indexOf('/', start)
    }
    const lastSegment = pathname.slice(start)
    if (
        lastSegment.length !== 0 &&
        (callback === undefined || callback(lastSegment))
    ) {
        collapsed = collapsed + '/' + lastSegment
    }
    return collapsed
}

function normalizeQualifiers(rawQualifiers) {
    let qualifiers
    for (const { 0: key, 1: value } of qualifiersToEntries(rawQualifiers)) {
        const strValue = typeof value === 'string' ? value : String(value)
        const trimmed = strValue.trim()
        // A key=value pair with an empty value is the same as no key/value
        // at all for this key.
        if (trimmed.length === 0) {
            continue
        }
        if (qualifiers === undefined) {
            qualifiers = { __proto__: null }
        }
        // A key is case insensitive. The canonical form is lowercase.
        qualifiers[key.toLowerCase()] = trimmed
    }
    return qualifiers
}

function normalizeSubpath(rawSubpath) {
    return typeof rawSubpath === 'string'
        ? normalizePath(rawSubpath, subpathFilter)
        : undefined
}

function normalizeType(rawType) {
    // The type must NOT be percent-encoded.
    // The type is case insensitive. The canonical form is lowercase.
    return typeof rawType === 'string'
        ? rawType.trim().toLowerCase()
        : undefined
}

function normalizeVersion(rawVersion) {
    return typeof rawVersion === 'string' ? rawVersion.trim() : undefined
}

function qualifiersToEntries(rawQualifiers) {
    if (isObject(rawQualifiers)) {
        return rawQualifiers instanceof URLSearchParams
            ? rawQualifiers.entries()
            : Object.entries(rawQualifiers)
    }
    return typeof rawQualifiers === 'string'
        ? new URLSearchParams(rawQualifiers).entries()
        : Object.entries({})
}

function subpathFilter(segment) {
    // When percent-decoded, a segment
    //   - must not be any of '.' or '..'
    //   - must not be empty
    const { length } = segment
    if (length === 1 && segment.charCodeAt(0) === 46 /*'.'*/) return false
    if (
        length === 2 &&
        segment.charCodeAt(0) === 46 &&
        segment.charCodeAt(1) === 46
    ) {
        return false
    }
    return !isBlank(segment)
}

module.exports = {
    normalizeName,
    normalizeNamespace,
    normalizePath,
    normalizeQualifiers,
    normalizeSubpath,
    normalizeType,
    normalizeVersion
}


/***/ }),

/***/ 956:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const { LOOP_SENTINEL } = __nccwpck_require__(689)

function isObject(value) {
    return value !== null && typeof value === 'object'
}

function recursiveFreeze(value_) {
    if (
        value_ === null ||
        !(typeof value_ === 'object' || typeof value_ === 'function') ||
        Object.isFrozen(value_)
    ) {
        return value_
    }
    const queue = [value_]
    let { length: queueLength } = queue
    let pos = 0
    while (pos < queueLength) {
        if (pos === LOOP_SENTINEL) {
            throw new Error(
                'Detected infinite loop in object crawl of recursiveFreeze'
            )
        }
        const obj = queue[pos++]
        Object.freeze(obj)
        if (Array.isArray(obj)) {
            for (let i = 0, { length } = obj; i < length; i += 1) {
                const item = obj[i]
                if (
                    item !== null &&
                    (typeof item === 'object' || typeof item === 'function') &&
                    !Object.isFrozen(item)
                ) {
                    queue[queueLength++] = item
                }
            }
        } else {
            const keys = Reflect.ownKeys(obj)
            for (let i = 0, { length } = keys; i < length; i += 1) {
                const propValue = obj[keys[i]]
                if (
                    propValue !== null &&
                    (typeof propValue === 'object' ||
                        typeof propValue === 'function') &&
                    !Object.isFrozen(propValue)
                ) {
                    queue[queueLength++] = propValue
                }
            }
        }
    }
    return value_
}

module.exports = {
    isObject,
    recursiveFreeze
}


/***/ }),

/***/ 828:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

/*!
Copyright (c) the purl authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/


const { decodePurlComponent } = __nccwpck_require__(616)
const { isObject, recursiveFreeze } = __nccwpck_require__(956)
const { isBlank, isNonEmptyString, trimLeadingSlashes } = __nccwpck_require__(206)

const { PurlComponent } = __nccwpck_require__(553)
const { PurlQualifierNames } = __nccwpck_require__(803)
const { PurlType } = __nccwpck_require__(112)
const { PurlError } = __nccwpck_require__(158)

class PackageURL {
    static Component = recursiveFreeze(PurlComponent)
    static KnownQualifierNames = recursiveFreeze(PurlQualifierNames)
    static Type = recursiveFreeze(PurlType)

    constructor(
        rawType,
        rawNamespace,
        rawName,
        rawVersion,
        rawQualifiers,
        rawSubpath
    ) {
        const type = isNonEmptyString(rawType)
            ? PurlComponent.type.normalize(rawType)
            : rawType
        PurlComponent.type.validate(type, true)

        const namespace = isNonEmptyString(rawNamespace)
            ? PurlComponent.namespace.normalize(rawNamespace)
            : rawNamespace
        PurlComponent.namespace.validate(namespace, true)

        const name = isNonEmptyString(rawName)
            ? PurlComponent.name.normalize(rawName)
            : rawName
        PurlComponent.name.validate(name, true)

        const version = isNonEmptyString(rawVersion)
            ? PurlComponent.version.normalize(rawVersion)
            : rawVersion
        PurlComponent.version.validate(version, true)

        const qualifiers =
            typeof rawQualifiers === 'string' || isObject(rawQualifiers)
                ? PurlComponent.qualifiers.normalize(rawQualifiers)
                : rawQualifiers
        PurlComponent.qualifiers.validate(qualifiers, true)

        const subpath = isNonEmptyString(rawSubpath)
            ? PurlComponent.subpath.normalize(rawSubpath)
            : rawSubpath
        PurlComponent.subpath.validate(subpath, true)

        this.type = type
        this.name = name
        this.namespace = namespace ?? undefined
        this.version = version ?? undefined
        this.qualifiers = qualifiers ?? undefined
        this.subpath = subpath ?? undefined

        const typeHelpers = PurlType[type]
        if (typeHelpers) {
            typeHelpers.normalize(this)
            typeHelpers.validate(this, true)
        }
    }

    toString() {
        const { namespace, name, version, qualifiers, subpath, type } = this
        let purlStr = `pkg:${PurlComponent.type.encode(type)}/`
        if (namespace) {
            purlStr = `${purlStr}${PurlComponent.namespace.encode(namespace)}/`
        }
        purlStr = `${purlStr}${PurlComponent.name.encode(name)}`
        if (version) {
            purlStr = `${purlStr}@${PurlComponent.version.encode(version)}`
        }
        if (qualifiers) {
            purlStr = `${purlStr}?${PurlComponent.qualifiers.encode(qualifiers)}`
        }
        if (subpath) {
            purlStr = `${purlStr}#${PurlComponent.subpath.encode(subpath)}`
        }
        return purlStr
    }

    static fromString(purlStr) {
        return new PackageURL(...PackageURL.parseString(purlStr))
    }

    static parseString(purlStr) {
        // https://github.com/package-url/purl-spec/blob/master/PURL-SPECIFICATION.rst#how-to-parse-a-purl-string-in-its-components
        if (typeof purlStr !== 'string') {
            throw new Error('A purl string argument is required.')
        }
        if (isBlank(purlStr)) {
            return [
                undefined,
                undefined,
                undefined,
                undefined,
                undefined,
                undefined
            ]
        }

        // Split the remainder once from left on ':'.
        const colonIndex = purlStr.indexOf(':')
        // Use WHATWG URL to split up the purl string.
        //   - Split the purl string once from right on '#'
        //   - Split the remainder once from right on '?'
        //   - Split the remainder once from left on ':'
        let url
        let maybeUrlWithAuth
        if (colonIndex !== -1) {
            try {
                // Since a purl never contains a URL Authority, its scheme
                // must not be suffixed with double slash as in 'pkg://'
                // and should use instead 'pkg:'. Purl parsers must accept
                // URLs such as 'pkg://' and must ignore the '//'
                const beforeColon = purlStr.slice(0, colonIndex)
                const afterColon = purlStr.slice(colonIndex + 1)
                const trimmedAfterColon = trimLeadingSlashes(afterColon)
                url = new URL(`${beforeColon}:${trimmedAfterColon}`)
                maybeUrlWithAuth =
                    afterColon.length === trimmedAfterColon.length
                        ? url
                        : new URL(purlStr)
            } catch (e) {
                throw new PurlError('failed to parse as URL', {
                    cause: e
                })
            }
        }
        // The scheme is a constant with the value "pkg".
        if (url?.protocol !== 'pkg:') {
            throw new PurlError('missing required "pkg" scheme component')
        }
        // A purl must NOT contain a URL Authority i.e. there is no support for
        // username, password, host and port components.
        if (
            maybeUrlWithAuth.username !== '' ||
            maybeUrlWithAuth.password !== ''
        ) {
            throw new PurlError('cannot contain a "user:pass@host:port"')
        }

        const { pathname } = url
        const firstSlashIndex = pathname.indexOf('/')
        const rawType = decodePurlComponent(
            'type',
            firstSlashIndex === -1
                ? pathname
                : pathname.slice(0, firstSlashIndex)
        )
        if (firstSlashIndex < 1) {
            return [
                rawType,
                undefined,
                undefined,
                undefined,
                undefined,
                undefined
            ]
        }

        let rawVersion
        let atSignIndex = pathname.lastIndexOf('@')
        // Handle unencoded leading '@' characters. This is a small break from
        // the specification to make parsing more forgiving so that users don't
        // have to deal with it.
        if (
            atSignIndex !== -1 &&
            pathname.charCodeAt(atSignIndex - 1) === 47 /*'/'*/
        ) {
            atSignIndex = -1
        }
        const beforeVersion = pathname.slice(
            rawType.length + 1,
            atSignIndex === -1 ? pathname.length : atSignIndex
        )
        if (atSignIndex !== -1) {
            // Split the remainder once from right on '@'.
            rawVersion = decodePurlComponent(
                'version',
                pathname.slice(atSignIndex + 1)
            )
        }

        let rawNamespace
        let rawName
        const lastSlashIndex = beforeVersion.lastIndexOf('/')
        if (lastSlashIndex === -1) {
            // Split the remainder once from right on '/'.
            rawName = decodePurlComponent('name', beforeVersion)
        } else {
            // Split the remainder once from right on '/'.
            rawName = decodePurlComponent(
                'name',
                beforeVersion.slice(lastSlashIndex + 1)
            )
            // Split the remainder on '/'.
            rawNamespace = decodePurlComponent(
                'namespace',
                beforeVersion.slice(0, lastSlashIndex)
            )
        }

        let rawQualifiers
        const { searchParams } = url
        if (searchParams.size !== 0) {
            searchParams.forEach((value) =>
                decodePurlComponent('qualifiers', value)
            )
            // Split the remainder once from right on '?'.
            rawQualifiers = searchParams
        }

        let rawSubpath
        const { hash } = url
        if (hash.length !== 0) {
            // Split the purl string once from right on '#'.
            rawSubpath = decodePurlComponent('subpath', hash.slice(1))
        }

        return [
            rawType,
            rawNamespace,
            rawName,
            rawVersion,
            rawQualifiers,
            rawSubpath
        ]
    }
}

for (const staticProp of ['Component', 'KnownQualifierNames', 'Type']) {
    Reflect.defineProperty(PackageURL, staticProp, {
        ...Reflect.getOwnPropertyDescriptor(PackageURL, staticProp),
        writable: false
    })
}

Reflect.setPrototypeOf(PackageURL.prototype, null)

module.exports = {
    PackageURL,
    PurlComponent,
    PurlQualifierNames,
    PurlType
}


/***/ }),

/***/ 553:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const {
    encodeNamespace,
    encodeVersion,
    encodeQualifiers,
    encodeQualifierParam,
    encodeSubpath,
    encodeURIComponent
} = __nccwpck_require__(144)

const { createHelpersNamespaceObject } = __nccwpck_require__(585)

const {
    normalizeType,
    normalizeNamespace,
    normalizeName,
    normalizeVersion,
    normalizeQualifiers,
    normalizeSubpath
} = __nccwpck_require__(615)

const { localeCompare, isNonEmptyString } = __nccwpck_require__(206)

const {
    validateType,
    validateNamespace,
    validateName,
    validateVersion,
    validateQualifiers,
    validateQualifierKey,
    validateSubpath
} = __nccwpck_require__(612)

const PurlComponentEncoder = (comp) =>
    isNonEmptyString(comp) ? encodeURIComponent(comp) : ''

const PurlComponentStringNormalizer = (comp) =>
    typeof comp === 'string' ? comp : undefined

const PurlComponentValidator = (_comp, _throws) => true

const componentSortOrderLookup = {
    __proto__: null,
    type: 0,
    namespace: 1,
    name: 2,
    version: 3,
    qualifiers: 4,
    qualifierKey: 5,
    qualifierValue: 6,
    subpath: 7
}

function componentSortOrder(comp) {
    return componentSortOrderLookup[comp] ?? comp
}

function componentComparator(compA, compB) {
    return localeCompare(componentSortOrder(compA), componentSortOrder(compB))
}

module.exports = {
    // Rules for each purl component:
    // https://github.com/package-url/purl-spec/blob/master/PURL-SPECIFICATION.rst#rules-for-each-purl-component
    PurlComponent: createHelpersNamespaceObject(
        {
            encode: {
                namespace: encodeNamespace,
                version: encodeVersion,
                qualifiers: encodeQualifiers,
                qualifierKey: encodeQualifierParam,
                qualifierValue: encodeQualifierParam,
                subpath: encodeSubpath
            },
            normalize: {
                type: normalizeType,
                namespace: normalizeNamespace,
                name: normalizeName,
                version: normalizeVersion,
                qualifiers: normalizeQualifiers,
                subpath: normalizeSubpath
            },
            validate: {
                type: validateType,
                namespace: validateNamespace,
                name: validateName,
                version: validateVersion,
                qualifierKey: validateQualifierKey,
                qualifiers: validateQualifiers,
                subpath: validateSubpath
            }
        },
        {
            comparator: componentComparator,
            encode: PurlComponentEncoder,
            normalize: PurlComponentStringNormalizer,
            validate: PurlComponentValidator
        }
    )
}


/***/ }),

/***/ 803:
/***/ ((module) => {



module.exports = {
    // Known qualifiers:
    // https://github.com/package-url/purl-spec/blob/master/PURL-SPECIFICATION.rst#known-qualifiers-keyvalue-pairs
    PurlQualifierNames: {
        __proto__: null,
        RepositoryUrl: 'repository_url',
        DownloadUrl: 'download_url',
        VcsUrl: 'vcs_url',
        FileName: 'file_name',
        Checksum: 'checksum'
    }
}


/***/ }),

/***/ 112:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const { isNullishOrEmptyString } = __nccwpck_require__(258)

const { createHelpersNamespaceObject } = __nccwpck_require__(585)

const {
    isSemverString,
    lowerName,
    lowerNamespace,
    lowerVersion,
    replaceDashesWithUnderscores,
    replaceUnderscoresWithDashes
} = __nccwpck_require__(206)

const { validateEmptyByType, validateRequiredByType } = __nccwpck_require__(612)
const { PurlError } = __nccwpck_require__(158)

const PurlTypNormalizer = (purl) => purl

const PurlTypeValidator = (_purl, _throws) => true

module.exports = {
    // PURL types:
    // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst
    PurlType: createHelpersNamespaceObject(
        {
            normalize: {
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#alpm
                alpm(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#apk
                apk(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#bitbucket
                bitbucket(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#bitnami
                bitnami(purl) {
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#composer
                composer(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#deb
                deb(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#other-candidate-types-to-define
                gitlab(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#github
                github(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#golang
                // golang(purl) {
                //     // Ignore case-insensitive rule because go.mod are case-sensitive.
                //     // Pending spec change: https://github.com/package-url/purl-spec/pull/196
                //     lowerNamespace(purl)
                //     lowerName(purl)
                //     return purl
                // },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#hex
                hex(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#huggingface
                huggingface(purl) {
                    lowerVersion(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#mlflow
                mlflow(purl) {
                    if (
                        purl.qualifiers?.repository_url?.includes('databricks')
                    ) {
                        lowerName(purl)
                    }
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#npm
                npm(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#luarocks
                luarocks(purl) {
                    lowerVersion(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#oci
                oci(purl) {
                    lowerName(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#pub
                pub(purl) {
                    lowerName(purl)
                    purl.name = replaceDashesWithUnderscores(purl.name)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#pypi
                pypi(purl) {
                    lowerNamespace(purl)
                    lowerName(purl)
                    purl.name = replaceUnderscoresWithDashes(purl.name)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#qpkg
                qpkg(purl) {
                    lowerNamespace(purl)
                    return purl
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#rpm
                rpm(purl) {
                    lowerNamespace(purl)
                    return purl
                }
            },
            validate: {
                // TODO: cocoapods name validation
                // TODO: cpan namespace validation
                // TODO: swid qualifier validation
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#conan
                conan(purl, throws) {
                    if (isNullishOrEmptyString(purl.namespace)) {
                        if (purl.qualifiers?.channel) {
                            if (throws) {
                                throw new PurlError(
                                    'conan requires a "namespace" component when a "channel" qualifier is present'
                                )
                            }
                            return false
                        }
                    } else if (isNullishOrEmptyString(purl.qualifiers)) {
                        if (throws) {
                            throw new PurlError(
                                'conan requires a "qualifiers" component when a namespace is present'
                            )
                        }
                        return false
                    }
                    return true
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#cran
                cran(purl, throws) {
                    return validateRequiredByType(
                        'cran',
                        'version',
                        purl.version,
                        throws
                    )
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#golang
                golang(purl) {
                    // Still being lenient here since the standard changes aren't official.
                    // Pending spec change: https://github.com/package-url/purl-spec/pull/196
                    const { version } = purl
                    const length =
                        typeof version === 'string' ? version.length : 0
                    // If the version starts with a "v" then ensure its a valid semver version.
                    // This, by semver semantics, also supports pseudo-version number.
                    // https://go.dev/doc/modules/version-numbers#pseudo-version-number
                    if (
                        length &&
                        version.charCodeAt(0) === 118 /*'v'*/ &&
                        !isSemverString(version.slice(1))
                    ) {
                        if (throws) {
                            throw new PurlError(
                                'golang "version" component starting with a "v" must be followed by a valid semver version'
                            )
                        }
                        return false
                    }
                    return true
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#maven
                maven(purl, throws) {
                    return validateRequiredByType(
                        'maven',
                        'namespace',
                        purl.namespace,
                        throws
                    )
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#mlflow
                mlflow(purl, throws) {
                    return validateEmptyByType(
                        'mlflow',
                        'namespace',
                        purl.namespace,
                        throws
                    )
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#oci
                oci(purl, throws) {
                    return validateEmptyByType(
                        'oci',
                        'namespace',
                        purl.namespace,
                        throws
                    )
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#pub
                pub(purl, throws) {
                    const { name } = purl
                    for (let i = 0, { length } = name; i < length; i += 1) {
                        const code = name.charCodeAt(i)
                        // prettier-ignore
                        if (
                  !(
                      (
                          (code >= 48 && code <= 57)  || // 0-9
                          (code >= 97 && code <= 122) || // a-z
                          code === 95 // _
                      )
                  )
              ) {
                  if (throws) {
                      throw new PurlError(
                          'pub "name" component may only contain [a-z0-9_] characters'
                      )
                  }
                  return false
              }
                    }
                    return true
                },
                // https://github.com/package-url/purl-spec/blob/master/PURL-TYPES.rst#swift
                swift(purl, throws) {
                    return (
                        validateRequiredByType(
                            'swift',
                            'namespace',
                            purl.namespace,
                            throws
                        ) &&
                        validateRequiredByType(
                            'swift',
                            'version',
                            purl.version,
                            throws
                        )
                    )
                }
            }
        },
        {
            normalize: PurlTypNormalizer,
            validate: PurlTypeValidator
        }
    )
}


/***/ }),

/***/ 206:
/***/ ((module) => {



// Intl.Collator is faster than String#localeCompare
// https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/String/localeCompare:
// > When comparing large numbers of strings, such as in sorting large arrays,
// > it is better to create an Intl.Collator object and use the function provided
// > by its compare() method.
const { compare: localeCompare } = new Intl.Collator()

// This regexp is valid as of 2024-08-01.
// https://semver.org/#is-there-a-suggested-regular-expression-regex-to-check-a-semver-string
const regexSemverNumberedGroups =
    /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-((?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*))*))?(?:\+([0-9a-zA-Z-]+(?:\.[0-9a-zA-Z-]+)*))?$/

function isBlank(str) {
    for (let i = 0, { length } = str; i < length; i += 1) {
        const code = str.charCodeAt(i)
        // prettier-ignore
        if (
            !(
                // Whitespace characters according to ECMAScript spec:
                // https://tc39.es/ecma262/#sec-white-space
                (
                    code === 0x0020 || // Space
                    code === 0x0009 || // Tab
                    code === 0x000a || // Line Feed
                    code === 0x000b || // Vertical Tab
                    code === 0x000c || // Form Feed
                    code === 0x000d || // Carriage Return
                    code === 0x00a0 || // No-Break Space
                    code === 0x1680 || // Ogham Space Mark
                    code === 0x2000 || // En Quad
                    code === 0x2001 || // Em Quad
                    code === 0x2002 || // En Space
                    code === 0x2003 || // Em Space
                    code === 0x2004 || // Three-Per-Em Space
                    code === 0x2005 || // Four-Per-Em Space
                    code === 0x2006 || // Six-Per-Em Space
                    code === 0x2007 || // Figure Space
                    code === 0x2008 || // Punctuation Space
                    code === 0x2009 || // Thin Space
                    code === 0x200a || // Hair Space
                    code === 0x2028 || // Line Separator
                    code === 0x2029 || // Paragraph Separator
                    code === 0x202f || // Narrow No-Break Space
                    code === 0x205f || // Medium Mathematical Space
                    code === 0x3000 || // Ideographic Space
                    code === 0xfeff    // Byte Order Mark
                )
            )
        ) {
            return false
        }
    }
    return true
}

function isNonEmptyString(value) {
    return typeof value === 'string' && value.length > 0
}

function isSemverString(value) {
    return typeof value === 'string' && regexSemverNumberedGroups.test(value)
}

function lowerName(purl) {
    purl.name = purl.name.toLowerCase()
}

function lowerNamespace(purl) {
    const { namespace } = purl
    if (typeof namespace === 'string') {
        purl.namespace = namespace.toLowerCase()
    }
}

function lowerVersion(purl) {
    const { version } = purl
    if (typeof version === 'string') {
        purl.version = version.toLowerCase()
    }
}

function replaceDashesWithUnderscores(str) {
    // Replace all "-" with "_"
    let result = ''
    let fromIndex = 0
    let index = 0
    while ((index = str.indexOf('-', fromIndex)) !== -1) {
        result = result + str.slice(fromIndex, index) + '_'
        fromIndex = index + 1
    }
    return fromIndex ? result + str.slice(fromIndex) : str
}

function replaceUnderscoresWithDashes(str) {
    // Replace all "_" with "-"
    let result = ''
    let fromIndex = 0
    let index = 0
    while ((index = str.indexOf('_', fromIndex)) !== -1) {
        result = result + str.slice(fromIndex, index) + '-'
        fromIndex = index + 1
    }
    return fromIndex ? result + str.slice(fromIndex) : str
}

function trimLeadingSlashes(str) {
    let start = 0
    while (str.charCodeAt(start) === 47 /*'/'*/) {
        start += 1
    }
    return start === 0 ? str : str.slice(start)
}

module.exports = {
    isBlank,
    isNonEmptyString,
    isSemverString,
    localeCompare,
    lowerName,
    lowerNamespace,
    lowerVersion,
    replaceDashesWithUnderscores,
    replaceUnderscoresWithDashes,
    trimLeadingSlashes
}


/***/ }),

/***/ 612:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const { PurlError } = __nccwpck_require__(158)
const { isNullishOrEmptyString } = __nccwpck_require__(258)
const { isNonEmptyString } = __nccwpck_require__(206)

function validateEmptyByType(type, name, value, throws) {
    if (!isNullishOrEmptyString(value)) {
        if (throws) {
            throw new PurlError(`${type} "${name}" component must be empty`)
        }
        return false
    }
    return true
}

function validateName(name, throws) {
    return (
        validateRequired('name', name, throws) &&
        validateStrings('name', name, throws)
    )
}

function validateNamespace(namespace, throws) {
    return validateStrings('namespace', namespace, throws)
}

function validateQualifiers(qualifiers, throws) {
    if (qualifiers === null || qualifiers === undefined) {
        return true
    }
    if (typeof qualifiers !== 'object') {
        if (throws) {
            throw new PurlError('"qualifiers" must be an object')
        }
        return false
    }
    const keysIterable =
        // URL searchParams have an "keys" method that returns an iterator.
        typeof qualifiers.keys === 'function'
            ? qualifiers.keys()
            : Object.keys(qualifiers)
    for (const key of keysIterable) {
        if (!validateQualifierKey(key, throws)) {
            return false
        }
    }
    return true
}

function validateQualifierKey(key, throws) {
    // A key cannot start with a number.
    if (!validateStartsWithoutNumber('qualifier', key, throws)) {
        return false
    }
    // The key must be composed only of ASCII letters and numbers,
    // '.', '-' and '_' (period, dash and underscore).
    for (let i = 0, { length } = key; i < length; i += 1) {
        const code = key.charCodeAt(i)
        // prettier-ignore
        if (
            !(
                (
                    (code >= 48 && code <= 57)  || // 0-9
                    (code >= 65 && code <= 90)  || // A-Z
                    (code >= 97 && code <= 122) || // a-z
                    code === 46 || // .
                    code === 45 || // -
                    code === 95    // _
                )
            )
        ) {
            if (throws) {
                throw new PurlError(
                    `qualifier "${key}" contains an illegal character`
                )
            }
            return false
        }
    }
    return true
}

function validateRequired(name, value, throws) {
    if (isNullishOrEmptyString(value)) {
        if (throws) {
            throw new PurlError(`"${name}" is a required component`)
        }
        return false
    }
    return true
}

function validateRequiredByType(type, name, value, throws) {
    if (isNullishOrEmptyString(value)) {
        if (throws) {
            throw new PurlError(`${type} requires a "${name}" component`)
        }
        return false
    }
    return true
}

function validateStartsWithoutNumber(name, value, throws) {
    if (isNonEmptyString(value)) {
        const code = value.charCodeAt(0)
        if (code >= 48 /*'0'*/ && code <= 57 /*'9'*/) {
            if (throws) {
                throw new PurlError(
                    `${name} "${value}" cannot start with a number`
                )
            }
            return false
        }
    }
    return true
}

function validateStrings(name, value, throws) {
    if (value === null || value === undefined || typeof value === 'string') {
        return true
    }
    if (throws) {
        throw new PurlError(`"'${name}" must be a string`)
    }
    return false
}

function validateSubpath(subpath, throws) {
    return validateStrings('subpath', subpath, throws)
}

function validateType(type, throws) {
    // The type cannot be nullish, an empty string, or start with a number.
    if (
        !validateRequired('type', type, throws) ||
        !validateStrings('type', type, throws) ||
        !validateStartsWithoutNumber('type', type, throws)
    ) {
        return false
    }
    // The package type is composed only of ASCII letters and numbers,
    // '.', '+' and '-' (period, plus, and dash)
    for (let i = 0, { length } = type; i < length; i += 1) {
        const code = type.charCodeAt(i)
        // prettier-ignore
        if (
            !(
                (
                    (code >= 48 && code <= 57)  || // 0-9
                    (code >= 65 && code <= 90)  || // A-Z
                    (code >= 97 && code <= 122) || // a-z
                    code === 46 || // .
                    code === 43 || // +
                    code === 45    // -
                )
            )
        ) {
            if (throws) {
                throw new PurlError(
                    `type "${type}" contains an illegal character`
                )
            }
            return false
        }
    }
    return true
}

function validateVersion(version, throws) {
    return validateStrings('version', version, throws)
}

module.exports = {
    validateEmptyByType,
    validateName,
    validateNamespace,
    validateQualifiers,
    validateQualifierKey,
    validateRequired,
    validateRequiredByType,
    validateStartsWithoutNumber,
    validateStrings,
    validateSubpath,
    validateType,
    validateVersion
}


/***/ }),

/***/ 394:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

/* eslint-disable */

exports.y = {
"Analyzers": function (append) {
const module = {};
"use strict";module.exports = validate10;module.exports.default = validate10;const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Analyzers","description":"analyzers.json: the external analyzers to measure.","type":"object","required":["analyzers"],"additionalProperties":false,"properties":{"$schema":{"type":"string"},"analyzers":{"type":"array","items":{"$ref":"#/definitions/analyzerEntry"}}},"definitions":{"language":{"description":"a language name in lower-case letters, such as java, native, node, go or polyglot","type":"string","pattern":"^[a-z]+$"},"analyzerEntry":{"type":"object","required":["name","command"],"additionalProperties":false,"properties":{"name":{"description":"a name for reports","type":"string","pattern":"\\S"},"command":{"description":"a shell command that writes the file $REACH_OUTPUT","type":"string","pattern":"\\S"},"format":{"enum":["result","richgraph","digraph","jelly","pycg","dot","jcg","govulncheck","osv-scanner","openvex","cyclonedx","semgrep","snyk"]},"role":{"description":"required: the check runs it. compared: only compare and the site do.","enum":["required","compared"]},"languages":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/language"}},"paths":{"type":"array","items":{"description":"a glob pattern from the repository root","type":"string","pattern":"\\S"}},"setup":{"type":"string"},"timeoutSeconds":{"type":"number","exclusiveMinimum":0,"maximum":86400},"batch":{"type":"boolean"},"exitCodes":{"description":"The exit codes that mean success. Default: 0.","type":"array","minItems":1,"items":{"type":"integer","minimum":0,"maximum":255}},"silenceMeans":{"description":"For findings: the answer about a vulnerability that the output does not mention.","enum":["unknown","unreachable"]},"omitsUnreachable":{"description":"The tool leaves out what it found unreachable, so an absent function is SU, not U.","type":"boolean"},"onlyReachable":{"description":"The graph holds just what the tool reaches, so a function in it is SR even with no path.","type":"boolean"}}}}};const schema12 = {"type":"object","required":["name","command"],"additionalProperties":false,"properties":{"name":{"description":"a name for reports","type":"string","pattern":"\\S"},"command":{"description":"a shell command that writes the file $REACH_OUTPUT","type":"string","pattern":"\\S"},"format":{"enum":["result","richgraph","digraph","jelly","pycg","dot","jcg","govulncheck","osv-scanner","openvex","cyclonedx","semgrep","snyk"]},"role":{"description":"required: the check runs it. compared: only compare and the site do.","enum":["required","compared"]},"languages":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/language"}},"paths":{"type":"array","items":{"description":"a glob pattern from the repository root","type":"string","pattern":"\\S"}},"setup":{"type":"string"},"timeoutSeconds":{"type":"number","exclusiveMinimum":0,"maximum":86400},"batch":{"type":"boolean"},"exitCodes":{"description":"The exit codes that mean success. Default: 0.","type":"array","minItems":1,"items":{"type":"integer","minimum":0,"maximum":255}},"silenceMeans":{"description":"For findings: the answer about a vulnerability that the output does not mention.","enum":["unknown","unreachable"]},"omitsUnreachable":{"description":"The tool leaves out what it found unreachable, so an absent function is SU, not U.","type":"boolean"},"onlyReachable":{"description":"The graph holds just what the tool reaches, so a function in it is SR even with no path.","type":"boolean"}}};const schema13 = {"description":"a language name in lower-case letters, such as java, native, node, go or polyglot","type":"string","pattern":"^[a-z]+$"};const func2 = Object.prototype.hasOwnProperty;const pattern0 = new RegExp("\\S", "u");const pattern2 = new RegExp("^[a-z]+$", "u");function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "name"},parentSchema:schema12,data};vErrors = append(vErrors, [err0]);errors++;}if(data.command === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "command"},parentSchema:schema12,data};vErrors = append(vErrors, [err1]);errors++;}for(const key0 in data){if(!(func2.call(schema12.properties, key0))){const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema12,data};vErrors = append(vErrors, [err2]);errors++;}}if(data.name !== undefined){let data0 = data.name;if(typeof data0 === "string"){if(!pattern0.test(data0)){const err3 = {instancePath:instancePath+"/name",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema12.properties.name,data:data0};vErrors = append(vErrors, [err3]);errors++;}}else {const err4 = {instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.name,data:data0};vErrors = append(vErrors, [err4]);errors++;}}if(data.command !== undefined){let data1 = data.command;if(typeof data1 === "string"){if(!pattern0.test(data1)){const err5 = {instancePath:instancePath+"/command",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema12.properties.command,data:data1};vErrors = append(vErrors, [err5]);errors++;}}else {const err6 = {instancePath:instancePath+"/command",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.command,data:data1};vErrors = append(vErrors, [err6]);errors++;}}if(data.format !== undefined){let data2 = data.format;if(!(((((((((((((data2 === "result") || (data2 === "richgraph")) || (data2 === "digraph")) || (data2 === "jelly")) || (data2 === "pycg")) || (data2 === "dot")) || (data2 === "jcg")) || (data2 === "govulncheck")) || (data2 === "osv-scanner")) || (data2 === "openvex")) || (data2 === "cyclonedx")) || (data2 === "semgrep")) || (data2 === "snyk"))){const err7 = {instancePath:instancePath+"/format",keyword:"enum",params:{allowedValues: schema12.properties.format.enum},parentSchema:schema12.properties.format,data:data2};vErrors = append(vErrors, [err7]);errors++;}}if(data.role !== undefined){let data3 = data.role;if(!((data3 === "required") || (data3 === "compared"))){const err8 = {instancePath:instancePath+"/role",keyword:"enum",params:{allowedValues: schema12.properties.role.enum},parentSchema:schema12.properties.role,data:data3};vErrors = append(vErrors, [err8]);errors++;}}if(data.languages !== undefined){let data4 = data.languages;if(Array.isArray(data4)){if(data4.length < 1){const err9 = {instancePath:instancePath+"/languages",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema12.properties.languages,data:data4};vErrors = append(vErrors, [err9]);errors++;}const len0 = data4.length;for(let i0=0; i0<len0; i0++){let data5 = data4[i0];if(typeof data5 === "string"){if(!pattern2.test(data5)){const err10 = {instancePath:instancePath+"/languages/" + i0,keyword:"pattern",params:{pattern: "^[a-z]+$"},schema:"^[a-z]+$",parentSchema:schema13,data:data5};vErrors = append(vErrors, [err10]);errors++;}}else {const err11 = {instancePath:instancePath+"/languages/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data5};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/languages",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.languages,data:data4};vErrors = append(vErrors, [err12]);errors++;}}if(data.paths !== undefined){let data6 = data.paths;if(Array.isArray(data6)){const len1 = data6.length;for(let i1=0; i1<len1; i1++){let data7 = data6[i1];if(typeof data7 === "string"){if(!pattern0.test(data7)){const err13 = {instancePath:instancePath+"/paths/" + i1,keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema12.properties.paths.items,data:data7};vErrors = append(vErrors, [err13]);errors++;}}else {const err14 = {instancePath:instancePath+"/paths/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema12.properties.paths.items,data:data7};vErrors = append(vErrors, [err14]);errors++;}}}else {const err15 = {instancePath:instancePath+"/paths",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.paths,data:data6};vErrors = append(vErrors, [err15]);errors++;}}if(data.setup !== undefined){let data8 = data.setup;if(typeof data8 !== "string"){const err16 = {instancePath:instancePath+"/setup",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.setup,data:data8};vErrors = append(vErrors, [err16]);errors++;}}if(data.timeoutSeconds !== undefined){let data9 = data.timeoutSeconds;if(typeof data9 == "number"){if(data9 > 86400 || isNaN(data9)){const err17 = {instancePath:instancePath+"/timeoutSeconds",keyword:"maximum",params:{comparison: "<=", limit: 86400},schema:86400,parentSchema:schema12.properties.timeoutSeconds,data:data9};vErrors = append(vErrors, [err17]);errors++;}if(data9 <= 0 || isNaN(data9)){const err18 = {instancePath:instancePath+"/timeoutSeconds",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},schema:0,parentSchema:schema12.properties.timeoutSeconds,data:data9};vErrors = append(vErrors, [err18]);errors++;}}else {const err19 = {instancePath:instancePath+"/timeoutSeconds",keyword:"type",params:{type: "number"},parentSchema:schema12.properties.timeoutSeconds,data:data9};vErrors = append(vErrors, [err19]);errors++;}}if(data.batch !== undefined){let data10 = data.batch;if(typeof data10 !== "boolean"){const err20 = {instancePath:instancePath+"/batch",keyword:"type",params:{type: "boolean"},parentSchema:schema12.properties.batch,data:data10};vErrors = append(vErrors, [err20]);errors++;}}if(data.exitCodes !== undefined){let data11 = data.exitCodes;if(Array.isArray(data11)){if(data11.length < 1){const err21 = {instancePath:instancePath+"/exitCodes",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema12.properties.exitCodes,data:data11};vErrors = append(vErrors, [err21]);errors++;}const len2 = data11.length;for(let i2=0; i2<len2; i2++){let data12 = data11[i2];if(!((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12)))){const err22 = {instancePath:instancePath+"/exitCodes/" + i2,keyword:"type",params:{type: "integer"},parentSchema:schema12.properties.exitCodes.items,data:data12};vErrors = append(vErrors, [err22]);errors++;}if(typeof data12 == "number"){if(data12 > 255 || isNaN(data12)){const err23 = {instancePath:instancePath+"/exitCodes/" + i2,keyword:"maximum",params:{comparison: "<=", limit: 255},schema:255,parentSchema:schema12.properties.exitCodes.items,data:data12};vErrors = append(vErrors, [err23]);errors++;}if(data12 < 0 || isNaN(data12)){const err24 = {instancePath:instancePath+"/exitCodes/" + i2,keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema12.properties.exitCodes.items,data:data12};vErrors = append(vErrors, [err24]);errors++;}}}}else {const err25 = {instancePath:instancePath+"/exitCodes",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.exitCodes,data:data11};vErrors = append(vErrors, [err25]);errors++;}}if(data.silenceMeans !== undefined){let data13 = data.silenceMeans;if(!((data13 === "unknown") || (data13 === "unreachable"))){const err26 = {instancePath:instancePath+"/silenceMeans",keyword:"enum",params:{allowedValues: schema12.properties.silenceMeans.enum},parentSchema:schema12.properties.silenceMeans,data:data13};vErrors = append(vErrors, [err26]);errors++;}}if(data.omitsUnreachable !== undefined){let data14 = data.omitsUnreachable;if(typeof data14 !== "boolean"){const err27 = {instancePath:instancePath+"/omitsUnreachable",keyword:"type",params:{type: "boolean"},parentSchema:schema12.properties.omitsUnreachable,data:data14};vErrors = append(vErrors, [err27]);errors++;}}if(data.onlyReachable !== undefined){let data15 = data.onlyReachable;if(typeof data15 !== "boolean"){const err28 = {instancePath:instancePath+"/onlyReachable",keyword:"type",params:{type: "boolean"},parentSchema:schema12.properties.onlyReachable,data:data15};vErrors = append(vErrors, [err28]);errors++;}}}else {const err29 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};vErrors = append(vErrors, [err29]);errors++;}validate11.errors = vErrors;return errors === 0;}function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.analyzers === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "analyzers"},parentSchema:schema11,data};vErrors = append(vErrors, [err0]);errors++;}for(const key0 in data){if(!((key0 === "$schema") || (key0 === "analyzers"))){const err1 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data};vErrors = append(vErrors, [err1]);errors++;}}if(data.$schema !== undefined){let data0 = data.$schema;if(typeof data0 !== "string"){const err2 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: "string"},schema:schema11.properties.$schema.type,parentSchema:schema11.properties.$schema,data:data0};vErrors = append(vErrors, [err2]);errors++;}}if(data.analyzers !== undefined){let data1 = data.analyzers;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){if(!(validate11(data1[i0], {instancePath:instancePath+"/analyzers/" + i0,parentData:data1,parentDataProperty:i0,rootData}))){vErrors = append(vErrors, validate11.errors);errors = vErrors.length;}}}else {const err3 = {instancePath:instancePath+"/analyzers",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.analyzers,data:data1};vErrors = append(vErrors, [err3]);errors++;}}}else {const err4 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};vErrors = append(vErrors, [err4]);errors++;}validate10.errors = vErrors;return errors === 0;}
return module.exports;
},
"Annotators": function (append) {
const module = {};
"use strict";module.exports = validate13;module.exports.default = validate13;const schema14 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Annotators","description":"annotators.json: the people whose signatures count.","type":"object","required":["version","annotators"],"additionalProperties":false,"properties":{"$schema":{"type":"string"},"version":{"description":"Raised with every change to this file.","type":"integer","minimum":1},"blind":{"description":"A new or changed label needs the opinions of two people, given before they see it.","type":"boolean"},"annotators":{"type":"array","items":{"type":"object","required":["name","keys"],"additionalProperties":false,"properties":{"name":{"description":"a name on one line, such as a GitHub login","type":"string","pattern":"^\\S(.*\\S)?$","maxLength":64},"keys":{"type":"array","items":{"type":"string"}},"roles":{"type":"array","items":{"$ref":"#/definitions/role"}},"retiredKeys":{"type":"array","items":{"type":"string"}},"retiredRoles":{"type":"array","items":{"$ref":"#/definitions/role"}}}}}},"definitions":{"role":{"enum":["annotator","security"]}}};const schema15 = {"enum":["annotator","security"]};const func3 = (__nccwpck_require__(68)/* ["default"] */ .A);const pattern4 = new RegExp("^\\S(.*\\S)?$", "u");function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.version === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "version"},parentSchema:schema14,data};vErrors = append(vErrors, [err0]);errors++;}if(data.annotators === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "annotators"},parentSchema:schema14,data};vErrors = append(vErrors, [err1]);errors++;}for(const key0 in data){if(!((((key0 === "$schema") || (key0 === "version")) || (key0 === "blind")) || (key0 === "annotators"))){const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema14,data};vErrors = append(vErrors, [err2]);errors++;}}if(data.$schema !== undefined){let data0 = data.$schema;if(typeof data0 !== "string"){const err3 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: "string"},schema:schema14.properties.$schema.type,parentSchema:schema14.properties.$schema,data:data0};vErrors = append(vErrors, [err3]);errors++;}}if(data.version !== undefined){let data1 = data.version;if(!((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1)))){const err4 = {instancePath:instancePath+"/version",keyword:"type",params:{type: "integer"},parentSchema:schema14.properties.version,data:data1};vErrors = append(vErrors, [err4]);errors++;}if(typeof data1 == "number"){if(data1 < 1 || isNaN(data1)){const err5 = {instancePath:instancePath+"/version",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema14.properties.version,data:data1};vErrors = append(vErrors, [err5]);errors++;}}}if(data.blind !== undefined){let data2 = data.blind;if(typeof data2 !== "boolean"){const err6 = {instancePath:instancePath+"/blind",keyword:"type",params:{type: "boolean"},parentSchema:schema14.properties.blind,data:data2};vErrors = append(vErrors, [err6]);errors++;}}if(data.annotators !== undefined){let data3 = data.annotators;if(Array.isArray(data3)){const len0 = data3.length;for(let i0=0; i0<len0; i0++){let data4 = data3[i0];if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.name === undefined){const err7 = {instancePath:instancePath+"/annotators/" + i0,keyword:"required",params:{missingProperty: "name"},parentSchema:schema14.properties.annotators.items,data:data4};vErrors = append(vErrors, [err7]);errors++;}if(data4.keys === undefined){const err8 = {instancePath:instancePath+"/annotators/" + i0,keyword:"required",params:{missingProperty: "keys"},parentSchema:schema14.properties.annotators.items,data:data4};vErrors = append(vErrors, [err8]);errors++;}for(const key1 in data4){if(!(((((key1 === "name") || (key1 === "keys")) || (key1 === "roles")) || (key1 === "retiredKeys")) || (key1 === "retiredRoles"))){const err9 = {instancePath:instancePath+"/annotators/" + i0,keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema14.properties.annotators.items,data:data4};vErrors = append(vErrors, [err9]);errors++;}}if(data4.name !== undefined){let data5 = data4.name;if(typeof data5 === "string"){if(func3(data5) > 64){const err10 = {instancePath:instancePath+"/annotators/" + i0+"/name",keyword:"maxLength",params:{limit: 64},schema:64,parentSchema:schema14.properties.annotators.items.properties.name,data:data5};vErrors = append(vErrors, [err10]);errors++;}if(!pattern4.test(data5)){const err11 = {instancePath:instancePath+"/annotators/" + i0+"/name",keyword:"pattern",params:{pattern: "^\\S(.*\\S)?$"},schema:"^\\S(.*\\S)?$",parentSchema:schema14.properties.annotators.items.properties.name,data:data5};vErrors = append(vErrors, [err11]);errors++;}}else {const err12 = {instancePath:instancePath+"/annotators/" + i0+"/name",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.annotators.items.properties.name,data:data5};vErrors = append(vErrors, [err12]);errors++;}}if(data4.keys !== undefined){let data6 = data4.keys;if(Array.isArray(data6)){const len1 = data6.length;for(let i1=0; i1<len1; i1++){let data7 = data6[i1];if(typeof data7 !== "string"){const err13 = {instancePath:instancePath+"/annotators/" + i0+"/keys/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema14.properties.annotators.items.properties.keys.items,data:data7};vErrors = append(vErrors, [err13]);errors++;}}}else {const err14 = {instancePath:instancePath+"/annotators/" + i0+"/keys",keyword:"type",params:{type: "array"},parentSchema:schema14.properties.annotators.items.properties.keys,data:data6};vErrors = append(vErrors, [err14]);errors++;}}if(data4.roles !== undefined){let data8 = data4.roles;if(Array.isArray(data8)){const len2 = data8.length;for(let i2=0; i2<len2; i2++){let data9 = data8[i2];if(!((data9 === "annotator") || (data9 === "security"))){const err15 = {instancePath:instancePath+"/annotators/" + i0+"/roles/" + i2,keyword:"enum",params:{allowedValues: schema15.enum},parentSchema:schema15,data:data9};vErrors = append(vErrors, [err15]);errors++;}}}else {const err16 = {instancePath:instancePath+"/annotators/" + i0+"/roles",keyword:"type",params:{type: "array"},parentSchema:schema14.properties.annotators.items.properties.roles,data:data8};vErrors = append(vErrors, [err16]);errors++;}}if(data4.retiredKeys !== undefined){let data10 = data4.retiredKeys;if(Array.isArray(data10)){const len3 = data10.length;for(let i3=0; i3<len3; i3++){let data11 = data10[i3];if(typeof data11 !== "string"){const err17 = {instancePath:instancePath+"/annotators/" + i0+"/retiredKeys/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema14.properties.annotators.items.properties.retiredKeys.items,data:data11};vErrors = append(vErrors, [err17]);errors++;}}}else {const err18 = {instancePath:instancePath+"/annotators/" + i0+"/retiredKeys",keyword:"type",params:{type: "array"},parentSchema:schema14.properties.annotators.items.properties.retiredKeys,data:data10};vErrors = append(vErrors, [err18]);errors++;}}if(data4.retiredRoles !== undefined){let data12 = data4.retiredRoles;if(Array.isArray(data12)){const len4 = data12.length;for(let i4=0; i4<len4; i4++){let data13 = data12[i4];if(!((data13 === "annotator") || (data13 === "security"))){const err19 = {instancePath:instancePath+"/annotators/" + i0+"/retiredRoles/" + i4,keyword:"enum",params:{allowedValues: schema15.enum},parentSchema:schema15,data:data13};vErrors = append(vErrors, [err19]);errors++;}}}else {const err20 = {instancePath:instancePath+"/annotators/" + i0+"/retiredRoles",keyword:"type",params:{type: "array"},parentSchema:schema14.properties.annotators.items.properties.retiredRoles,data:data12};vErrors = append(vErrors, [err20]);errors++;}}}else {const err21 = {instancePath:instancePath+"/annotators/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema14.properties.annotators.items,data:data4};vErrors = append(vErrors, [err21]);errors++;}}}else {const err22 = {instancePath:instancePath+"/annotators",keyword:"type",params:{type: "array"},parentSchema:schema14.properties.annotators,data:data3};vErrors = append(vErrors, [err22]);errors++;}}}else {const err23 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema14,data};vErrors = append(vErrors, [err23]);errors++;}validate13.errors = vErrors;return errors === 0;}
return module.exports;
},
"Answers": function (append) {
const module = {};
"use strict";module.exports = validate14;module.exports.default = validate14;const schema17 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Answers","description":"What label --answers reads in place of asking.","type":"object","required":["targets"],"properties":{"$schema":{"type":"string"},"targets":{"type":"array","items":{"type":"object","required":["symbolId","reachable","reasoning"],"properties":{"symbolId":{"type":"string"},"reachable":{"description":"null stands for unsure.","type":["boolean","null"]},"reasoning":{"description":"Why, in words.","type":"string"}}}}}};function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.targets === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "targets"},parentSchema:schema17,data};vErrors = append(vErrors, [err0]);errors++;}if(data.$schema !== undefined){let data0 = data.$schema;if(typeof data0 !== "string"){const err1 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: "string"},schema:schema17.properties.$schema.type,parentSchema:schema17.properties.$schema,data:data0};vErrors = append(vErrors, [err1]);errors++;}}if(data.targets !== undefined){let data1 = data.targets;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.symbolId === undefined){const err2 = {instancePath:instancePath+"/targets/" + i0,keyword:"required",params:{missingProperty: "symbolId"},parentSchema:schema17.properties.targets.items,data:data2};vErrors = append(vErrors, [err2]);errors++;}if(data2.reachable === undefined){const err3 = {instancePath:instancePath+"/targets/" + i0,keyword:"required",params:{missingProperty: "reachable"},parentSchema:schema17.properties.targets.items,data:data2};vErrors = append(vErrors, [err3]);errors++;}if(data2.reasoning === undefined){const err4 = {instancePath:instancePath+"/targets/" + i0,keyword:"required",params:{missingProperty: "reasoning"},parentSchema:schema17.properties.targets.items,data:data2};vErrors = append(vErrors, [err4]);errors++;}if(data2.symbolId !== undefined){let data3 = data2.symbolId;if(typeof data3 !== "string"){const err5 = {instancePath:instancePath+"/targets/" + i0+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.targets.items.properties.symbolId,data:data3};vErrors = append(vErrors, [err5]);errors++;}}if(data2.reachable !== undefined){let data4 = data2.reachable;if((typeof data4 !== "boolean") && (data4 !== null)){const err6 = {instancePath:instancePath+"/targets/" + i0+"/reachable",keyword:"type",params:{type: schema17.properties.targets.items.properties.reachable.type},parentSchema:schema17.properties.targets.items.properties.reachable,data:data4};vErrors = append(vErrors, [err6]);errors++;}}if(data2.reasoning !== undefined){let data5 = data2.reasoning;if(typeof data5 !== "string"){const err7 = {instancePath:instancePath+"/targets/" + i0+"/reasoning",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.targets.items.properties.reasoning,data:data5};vErrors = append(vErrors, [err7]);errors++;}}}else {const err8 = {instancePath:instancePath+"/targets/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema17.properties.targets.items,data:data2};vErrors = append(vErrors, [err8]);errors++;}}}else {const err9 = {instancePath:instancePath+"/targets",keyword:"type",params:{type: "array"},parentSchema:schema17.properties.targets,data:data1};vErrors = append(vErrors, [err9]);errors++;}}}else {const err10 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema17,data};vErrors = append(vErrors, [err10]);errors++;}validate14.errors = vErrors;return errors === 0;}
return module.exports;
},
"Envelope": function (append) {
const module = {};
"use strict";module.exports = validate15;module.exports.default = validate15;const schema18 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Envelope","description":"A signature file: a DSSE envelope whose payload is a statement and whose signatures are SSHSIG blobs.","type":"object","required":["payloadType","payload","signatures"],"properties":{"payloadType":{"const":"application/vnd.in-toto+json"},"payload":{"$ref":"#/definitions/base64"},"signatures":{"type":"array","minItems":1,"maxItems":16,"items":{"type":"object","required":["sig"],"properties":{"keyid":{"type":"string"},"sig":{"$ref":"#/definitions/base64"}}}}},"definitions":{"base64":{"description":"base64 text","type":"string","pattern":"^[A-Za-z0-9+/_-]*={0,2}$"}}};const schema19 = {"description":"base64 text","type":"string","pattern":"^[A-Za-z0-9+/_-]*={0,2}$"};const pattern5 = new RegExp("^[A-Za-z0-9+/_-]*={0,2}$", "u");function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.payloadType === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "payloadType"},parentSchema:schema18,data};vErrors = append(vErrors, [err0]);errors++;}if(data.payload === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "payload"},parentSchema:schema18,data};vErrors = append(vErrors, [err1]);errors++;}if(data.signatures === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "signatures"},parentSchema:schema18,data};vErrors = append(vErrors, [err2]);errors++;}if(data.payloadType !== undefined){let data0 = data.payloadType;if("application/vnd.in-toto+json" !== data0){const err3 = {instancePath:instancePath+"/payloadType",keyword:"const",params:{allowedValue: "application/vnd.in-toto+json"},schema:"application/vnd.in-toto+json",parentSchema:schema18.properties.payloadType,data:data0};vErrors = append(vErrors, [err3]);errors++;}}if(data.payload !== undefined){let data1 = data.payload;if(typeof data1 === "string"){if(!pattern5.test(data1)){const err4 = {instancePath:instancePath+"/payload",keyword:"pattern",params:{pattern: "^[A-Za-z0-9+/_-]*={0,2}$"},schema:"^[A-Za-z0-9+/_-]*={0,2}$",parentSchema:schema19,data:data1};vErrors = append(vErrors, [err4]);errors++;}}else {const err5 = {instancePath:instancePath+"/payload",keyword:"type",params:{type: "string"},parentSchema:schema19,data:data1};vErrors = append(vErrors, [err5]);errors++;}}if(data.signatures !== undefined){let data2 = data.signatures;if(Array.isArray(data2)){if(data2.length > 16){const err6 = {instancePath:instancePath+"/signatures",keyword:"maxItems",params:{limit: 16},schema:16,parentSchema:schema18.properties.signatures,data:data2};vErrors = append(vErrors, [err6]);errors++;}if(data2.length < 1){const err7 = {instancePath:instancePath+"/signatures",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema18.properties.signatures,data:data2};vErrors = append(vErrors, [err7]);errors++;}const len0 = data2.length;for(let i0=0; i0<len0; i0++){let data3 = data2[i0];if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(data3.sig === undefined){const err8 = {instancePath:instancePath+"/signatures/" + i0,keyword:"required",params:{missingProperty: "sig"},parentSchema:schema18.properties.signatures.items,data:data3};vErrors = append(vErrors, [err8]);errors++;}if(data3.keyid !== undefined){let data4 = data3.keyid;if(typeof data4 !== "string"){const err9 = {instancePath:instancePath+"/signatures/" + i0+"/keyid",keyword:"type",params:{type: "string"},parentSchema:schema18.properties.signatures.items.properties.keyid,data:data4};vErrors = append(vErrors, [err9]);errors++;}}if(data3.sig !== undefined){let data5 = data3.sig;if(typeof data5 === "string"){if(!pattern5.test(data5)){const err10 = {instancePath:instancePath+"/signatures/" + i0+"/sig",keyword:"pattern",params:{pattern: "^[A-Za-z0-9+/_-]*={0,2}$"},schema:"^[A-Za-z0-9+/_-]*={0,2}$",parentSchema:schema19,data:data5};vErrors = append(vErrors, [err10]);errors++;}}else {const err11 = {instancePath:instancePath+"/signatures/" + i0+"/sig",keyword:"type",params:{type: "string"},parentSchema:schema19,data:data5};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/signatures/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema18.properties.signatures.items,data:data3};vErrors = append(vErrors, [err12]);errors++;}}}else {const err13 = {instancePath:instancePath+"/signatures",keyword:"type",params:{type: "array"},parentSchema:schema18.properties.signatures,data:data2};vErrors = append(vErrors, [err13]);errors++;}}}else {const err14 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema18,data};vErrors = append(vErrors, [err14]);errors++;}validate15.errors = vErrors;return errors === 0;}
return module.exports;
},
"GroundTruth": function (append) {
const module = {};
"use strict";module.exports = validate16;module.exports.default = validate16;const schema21 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"GroundTruth","description":"ground-truth.json: the answers that an analyzer should give for a sample.","type":"object","required":["schema","sampleId","targets","entryPoints"],"properties":{"$schema":{"type":"string"},"schema":{"const":"ground-truth-v1"},"sampleId":{"$ref":"#/definitions/sampleId"},"generatedAt":{"$ref":"#/definitions/timestamp"},"generator":{"type":"object","properties":{"name":{"type":"string"},"version":{"type":"string"},"annotator":{"type":"string"}}},"targets":{"description":"The functions that are labelled.","type":"array","minItems":1,"items":{"$ref":"#/definitions/target"}},"entryPoints":{"description":"Where the program starts. An empty list means the graph's roots.","type":"array","items":{"$ref":"#/definitions/entryPoint"}},"expectedUncertainty":{"description":"How unsure the analysis of the whole sample should be.","type":"object","required":["aggregateTier","riskScore"],"properties":{"states":{"type":"array","items":{"type":"object","required":["code"],"properties":{"code":{"type":"string"},"entropy":{"type":"number","minimum":0,"maximum":1}}}},"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}},"expectedGateDecisions":{"description":"Gate tests: what should happen when somebody asks for a VEX status.","type":"array","items":{"$ref":"#/definitions/gateTest"}}},"definitions":{"symbolId":{"description":"a symbol id such as sym:go:net/http.Get","type":"string","pattern":"^sym:[a-z]+:.+"},"entryId":{"description":"a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array","type":"string","pattern":"^[a-z_]+:.+"},"sampleId":{"description":"an id on one line, such as sample:go:template-execute:001","type":"string","pattern":"^\\S(.*\\S)?$","maxLength":300},"timestamp":{"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"},"purl":{"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"},"phase":{"description":"a phase in lower case, such as runtime, load, init or test","type":"string","pattern":"^[a-z][a-z_-]*$"},"latticeState":{"description":"What the evidence shows.\nU: unknown, there is no evidence.\nSR: statically reachable, the code has a path to it.\nSU: statically unreachable, the code has none.\nRO: runtime observed, it ran.\nRU: runtime unobserved, it was watched and did not run.\nCR: confirmed reachable, both SR and RO.\nCU: confirmed unreachable, both SU and RU.\nX: contested, static and runtime evidence conflict.","enum":["U","SR","SU","RO","RU","CR","CU","X"]},"bucket":{"description":"How the target is reached; the first that fits.\nunreachable: it is not.\nentrypoint: it is an entry point.\ndirect: in one or two calls.\nruntime: it ran.\nunknown: in any other way.","enum":["entrypoint","direct","runtime","unknown","unreachable"]},"vexStatus":{"description":"The VEX status that somebody asks to give the vulnerability.","enum":["affected","not_affected","under_investigation","fixed"]},"decision":{"description":"What the gates do with the request: let it pass, pass it with a warning, or refuse it.","enum":["allow","warn","block"]},"tier":{"description":"From T1, the most uncertain, to T4, the least.","enum":["T1","T2","T3","T4"]},"target":{"type":"object","required":["symbolId","expected","reasoning"],"properties":{"symbolId":{"$ref":"#/definitions/symbolId"},"display":{"description":"The function's name, for people. Where ids are source positions, `update` follows the function by it.","type":"string"},"purl":{"$ref":"#/definitions/purl"},"notInGraph":{"description":"The id is right and the function is reachable, though the committed graph lacks it.","type":"boolean"},"expected":{"$ref":"#/definitions/label"},"reasoning":{"description":"your reasons for the label, in words","type":"string","pattern":"\\S"}}},"label":{"description":"The right answer for this target. `label` derives it from a yes, a no or an unsure.","type":"object","required":["latticeState","bucket","reachable","confidence"],"if":{"required":["reachable"],"properties":{"reachable":{"const":null}}},"then":{"properties":{"latticeState":{"description":"U, the only state in which reachable may be null","const":"U"}}},"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"bucket":{"$ref":"#/definitions/bucket"},"reachable":{"description":"Whether the function can run from an entry point outside tests. null, for unknown, needs the state U.","type":["boolean","null"]},"confidence":{"description":"The confidence that an analyzer should give, within 0.05; not your own. The built-in one gives U 0.4, SR and SU 0.85, RO 0.9, RU 0.6, CR 0.95, CU 0.9 and X 0.5.","type":"number","minimum":0,"maximum":1},"pathLength":{"description":"The number of nodes on the path.","type":["integer","null"],"minimum":1},"path":{"description":"In call order, from an entry point to the target.","type":["array","null"],"minItems":1,"items":{"$ref":"#/definitions/entryId"}}}},"entryPoint":{"type":"object","required":["symbolId"],"properties":{"symbolId":{"$ref":"#/definitions/entryId"},"display":{"type":"string"},"phase":{"$ref":"#/definitions/phase"},"source":{"description":"How the entry point was found.","type":"string"}}},"gateTest":{"type":"object","required":["vulnId","targetSymbol","requestedStatus","expectedDecision"],"properties":{"vulnId":{"description":"an advisory id that the manifest lists","type":"string","pattern":"\\S"},"targetSymbol":{"$ref":"#/definitions/symbolId"},"requestedStatus":{"$ref":"#/definitions/vexStatus"},"expectedDecision":{"$ref":"#/definitions/decision"},"expectedBlockedBy":{"description":"The gate that should block, such as LatticeState.","type":"string"},"expectedReason":{"description":"Why, in words.","type":"string"}}}}};const schema22 = {"description":"an id on one line, such as sample:go:template-execute:001","type":"string","pattern":"^\\S(.*\\S)?$","maxLength":300};const schema23 = {"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"};const schema34 = {"description":"From T1, the most uncertain, to T4, the least.","enum":["T1","T2","T3","T4"]};const func3 = (__nccwpck_require__(68)/* ["default"] */ .A);const pattern4 = new RegExp("^\\S(.*\\S)?$", "u");const pattern8 = new RegExp("^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$", "u");const schema24 = {"type":"object","required":["symbolId","expected","reasoning"],"properties":{"symbolId":{"$ref":"#/definitions/symbolId"},"display":{"description":"The function's name, for people. Where ids are source positions, `update` follows the function by it.","type":"string"},"purl":{"$ref":"#/definitions/purl"},"notInGraph":{"description":"The id is right and the function is reachable, though the committed graph lacks it.","type":"boolean"},"expected":{"$ref":"#/definitions/label"},"reasoning":{"description":"your reasons for the label, in words","type":"string","pattern":"\\S"}}};const schema25 = {"description":"a symbol id such as sym:go:net/http.Get","type":"string","pattern":"^sym:[a-z]+:.+"};const schema26 = {"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"};const pattern9 = new RegExp("^sym:[a-z]+:.+", "u");const pattern10 = new RegExp("^pkg:.+/.+", "u");const pattern0 = new RegExp("\\S", "u");const schema27 = {"description":"The right answer for this target. `label` derives it from a yes, a no or an unsure.","type":"object","required":["latticeState","bucket","reachable","confidence"],"if":{"required":["reachable"],"properties":{"reachable":{"const":null}}},"then":{"properties":{"latticeState":{"description":"U, the only state in which reachable may be null","const":"U"}}},"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"bucket":{"$ref":"#/definitions/bucket"},"reachable":{"description":"Whether the function can run from an entry point outside tests. null, for unknown, needs the state U.","type":["boolean","null"]},"confidence":{"description":"The confidence that an analyzer should give, within 0.05; not your own. The built-in one gives U 0.4, SR and SU 0.85, RO 0.9, RU 0.6, CR 0.95, CU 0.9 and X 0.5.","type":"number","minimum":0,"maximum":1},"pathLength":{"description":"The number of nodes on the path.","type":["integer","null"],"minimum":1},"path":{"description":"In call order, from an entry point to the target.","type":["array","null"],"minItems":1,"items":{"$ref":"#/definitions/entryId"}}}};const schema28 = {"description":"What the evidence shows.\nU: unknown, there is no evidence.\nSR: statically reachable, the code has a path to it.\nSU: statically unreachable, the code has none.\nRO: runtime observed, it ran.\nRU: runtime unobserved, it was watched and did not run.\nCR: confirmed reachable, both SR and RO.\nCU: confirmed unreachable, both SU and RU.\nX: contested, static and runtime evidence conflict.","enum":["U","SR","SU","RO","RU","CR","CU","X"]};const schema29 = {"description":"How the target is reached; the first that fits.\nunreachable: it is not.\nentrypoint: it is an entry point.\ndirect: in one or two calls.\nruntime: it ran.\nunknown: in any other way.","enum":["entrypoint","direct","runtime","unknown","unreachable"]};const schema30 = {"description":"a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array","type":"string","pattern":"^[a-z_]+:.+"};const pattern11 = new RegExp("^[a-z_]+:.+", "u");function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs1 = errors;let valid0 = true;const _errs2 = errors;if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.reachable === undefined) && (missing0 = "reachable")){const err0 = {};vErrors = append(vErrors, [err0]);errors++;}else {if(data.reachable !== undefined){if(null !== data.reachable){const err1 = {};vErrors = append(vErrors, [err1]);errors++;}}}}var _valid0 = _errs2 === errors;errors = _errs1;if(vErrors !== null){if(_errs1){vErrors.length = _errs1;}else {vErrors = null;}}if(_valid0){const _errs4 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.latticeState !== undefined){let data1 = data.latticeState;if("U" !== data1){const err2 = {instancePath:instancePath+"/latticeState",keyword:"const",params:{allowedValue: "U"},schema:"U",parentSchema:schema27.then.properties.latticeState,data:data1};vErrors = append(vErrors, [err2]);errors++;}}}var _valid0 = _errs4 === errors;valid0 = _valid0;}if(!valid0){const err3 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema27,data};vErrors = append(vErrors, [err3]);errors++;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.latticeState === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "latticeState"},parentSchema:schema27,data};vErrors = append(vErrors, [err4]);errors++;}if(data.bucket === undefined){const err5 = {instancePath,keyword:"required",params:{missingProperty: "bucket"},parentSchema:schema27,data};vErrors = append(vErrors, [err5]);errors++;}if(data.reachable === undefined){const err6 = {instancePath,keyword:"required",params:{missingProperty: "reachable"},parentSchema:schema27,data};vErrors = append(vErrors, [err6]);errors++;}if(data.confidence === undefined){const err7 = {instancePath,keyword:"required",params:{missingProperty: "confidence"},parentSchema:schema27,data};vErrors = append(vErrors, [err7]);errors++;}if(data.latticeState !== undefined){let data2 = data.latticeState;if(!((((((((data2 === "U") || (data2 === "SR")) || (data2 === "SU")) || (data2 === "RO")) || (data2 === "RU")) || (data2 === "CR")) || (data2 === "CU")) || (data2 === "X"))){const err8 = {instancePath:instancePath+"/latticeState",keyword:"enum",params:{allowedValues: schema28.enum},parentSchema:schema28,data:data2};vErrors = append(vErrors, [err8]);errors++;}}if(data.bucket !== undefined){let data3 = data.bucket;if(!(((((data3 === "entrypoint") || (data3 === "direct")) || (data3 === "runtime")) || (data3 === "unknown")) || (data3 === "unreachable"))){const err9 = {instancePath:instancePath+"/bucket",keyword:"enum",params:{allowedValues: schema29.enum},parentSchema:schema29,data:data3};vErrors = append(vErrors, [err9]);errors++;}}if(data.reachable !== undefined){let data4 = data.reachable;if((typeof data4 !== "boolean") && (data4 !== null)){const err10 = {instancePath:instancePath+"/reachable",keyword:"type",params:{type: schema27.properties.reachable.type},parentSchema:schema27.properties.reachable,data:data4};vErrors = append(vErrors, [err10]);errors++;}}if(data.confidence !== undefined){let data5 = data.confidence;if(typeof data5 == "number"){if(data5 > 1 || isNaN(data5)){const err11 = {instancePath:instancePath+"/confidence",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema27.properties.confidence,data:data5};vErrors = append(vErrors, [err11]);errors++;}if(data5 < 0 || isNaN(data5)){const err12 = {instancePath:instancePath+"/confidence",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema27.properties.confidence,data:data5};vErrors = append(vErrors, [err12]);errors++;}}else {const err13 = {instancePath:instancePath+"/confidence",keyword:"type",params:{type: "number"},parentSchema:schema27.properties.confidence,data:data5};vErrors = append(vErrors, [err13]);errors++;}}if(data.pathLength !== undefined){let data6 = data.pathLength;if((!((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6)))) && (data6 !== null)){const err14 = {instancePath:instancePath+"/pathLength",keyword:"type",params:{type: schema27.properties.pathLength.type},parentSchema:schema27.properties.pathLength,data:data6};vErrors = append(vErrors, [err14]);errors++;}if(typeof data6 == "number"){if(data6 < 1 || isNaN(data6)){const err15 = {instancePath:instancePath+"/pathLength",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema27.properties.pathLength,data:data6};vErrors = append(vErrors, [err15]);errors++;}}}if(data.path !== undefined){let data7 = data.path;if((!(Array.isArray(data7))) && (data7 !== null)){const err16 = {instancePath:instancePath+"/path",keyword:"type",params:{type: schema27.properties.path.type},parentSchema:schema27.properties.path,data:data7};vErrors = append(vErrors, [err16]);errors++;}if(Array.isArray(data7)){if(data7.length < 1){const err17 = {instancePath:instancePath+"/path",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema27.properties.path,data:data7};vErrors = append(vErrors, [err17]);errors++;}const len0 = data7.length;for(let i0=0; i0<len0; i0++){let data8 = data7[i0];if(typeof data8 === "string"){if(!pattern11.test(data8)){const err18 = {instancePath:instancePath+"/path/" + i0,keyword:"pattern",params:{pattern: "^[a-z_]+:.+"},schema:"^[a-z_]+:.+",parentSchema:schema30,data:data8};vErrors = append(vErrors, [err18]);errors++;}}else {const err19 = {instancePath:instancePath+"/path/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema30,data:data8};vErrors = append(vErrors, [err19]);errors++;}}}}}else {const err20 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema27,data};vErrors = append(vErrors, [err20]);errors++;}validate18.errors = vErrors;return errors === 0;}function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.symbolId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "symbolId"},parentSchema:schema24,data};vErrors = append(vErrors, [err0]);errors++;}if(data.expected === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "expected"},parentSchema:schema24,data};vErrors = append(vErrors, [err1]);errors++;}if(data.reasoning === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "reasoning"},parentSchema:schema24,data};vErrors = append(vErrors, [err2]);errors++;}if(data.symbolId !== undefined){let data0 = data.symbolId;if(typeof data0 === "string"){if(!pattern9.test(data0)){const err3 = {instancePath:instancePath+"/symbolId",keyword:"pattern",params:{pattern: "^sym:[a-z]+:.+"},schema:"^sym:[a-z]+:.+",parentSchema:schema25,data:data0};vErrors = append(vErrors, [err3]);errors++;}}else {const err4 = {instancePath:instancePath+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema25,data:data0};vErrors = append(vErrors, [err4]);errors++;}}if(data.display !== undefined){let data1 = data.display;if(typeof data1 !== "string"){const err5 = {instancePath:instancePath+"/display",keyword:"type",params:{type: "string"},parentSchema:schema24.properties.display,data:data1};vErrors = append(vErrors, [err5]);errors++;}}if(data.purl !== undefined){let data2 = data.purl;if(typeof data2 === "string"){if(!pattern10.test(data2)){const err6 = {instancePath:instancePath+"/purl",keyword:"pattern",params:{pattern: "^pkg:.+/.+"},schema:"^pkg:.+/.+",parentSchema:schema26,data:data2};vErrors = append(vErrors, [err6]);errors++;}}else {const err7 = {instancePath:instancePath+"/purl",keyword:"type",params:{type: "string"},parentSchema:schema26,data:data2};vErrors = append(vErrors, [err7]);errors++;}}if(data.notInGraph !== undefined){let data3 = data.notInGraph;if(typeof data3 !== "boolean"){const err8 = {instancePath:instancePath+"/notInGraph",keyword:"type",params:{type: "boolean"},parentSchema:schema24.properties.notInGraph,data:data3};vErrors = append(vErrors, [err8]);errors++;}}if(data.expected !== undefined){if(!(validate18(data.expected, {instancePath:instancePath+"/expected",parentData:data,parentDataProperty:"expected",rootData}))){vErrors = append(vErrors, validate18.errors);errors = vErrors.length;}}if(data.reasoning !== undefined){let data5 = data.reasoning;if(typeof data5 === "string"){if(!pattern0.test(data5)){const err9 = {instancePath:instancePath+"/reasoning",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema24.properties.reasoning,data:data5};vErrors = append(vErrors, [err9]);errors++;}}else {const err10 = {instancePath:instancePath+"/reasoning",keyword:"type",params:{type: "string"},parentSchema:schema24.properties.reasoning,data:data5};vErrors = append(vErrors, [err10]);errors++;}}}else {const err11 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema24,data};vErrors = append(vErrors, [err11]);errors++;}validate17.errors = vErrors;return errors === 0;}const schema31 = {"type":"object","required":["symbolId"],"properties":{"symbolId":{"$ref":"#/definitions/entryId"},"display":{"type":"string"},"phase":{"$ref":"#/definitions/phase"},"source":{"description":"How the entry point was found.","type":"string"}}};const schema33 = {"description":"a phase in lower case, such as runtime, load, init or test","type":"string","pattern":"^[a-z][a-z_-]*$"};const pattern14 = new RegExp("^[a-z][a-z_-]*$", "u");function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.symbolId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "symbolId"},parentSchema:schema31,data};vErrors = append(vErrors, [err0]);errors++;}if(data.symbolId !== undefined){let data0 = data.symbolId;if(typeof data0 === "string"){if(!pattern11.test(data0)){const err1 = {instancePath:instancePath+"/symbolId",keyword:"pattern",params:{pattern: "^[a-z_]+:.+"},schema:"^[a-z_]+:.+",parentSchema:schema30,data:data0};vErrors = append(vErrors, [err1]);errors++;}}else {const err2 = {instancePath:instancePath+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema30,data:data0};vErrors = append(vErrors, [err2]);errors++;}}if(data.display !== undefined){let data1 = data.display;if(typeof data1 !== "string"){const err3 = {instancePath:instancePath+"/display",keyword:"type",params:{type: "string"},parentSchema:schema31.properties.display,data:data1};vErrors = append(vErrors, [err3]);errors++;}}if(data.phase !== undefined){let data2 = data.phase;if(typeof data2 === "string"){if(!pattern14.test(data2)){const err4 = {instancePath:instancePath+"/phase",keyword:"pattern",params:{pattern: "^[a-z][a-z_-]*$"},schema:"^[a-z][a-z_-]*$",parentSchema:schema33,data:data2};vErrors = append(vErrors, [err4]);errors++;}}else {const err5 = {instancePath:instancePath+"/phase",keyword:"type",params:{type: "string"},parentSchema:schema33,data:data2};vErrors = append(vErrors, [err5]);errors++;}}if(data.source !== undefined){let data3 = data.source;if(typeof data3 !== "string"){const err6 = {instancePath:instancePath+"/source",keyword:"type",params:{type: "string"},parentSchema:schema31.properties.source,data:data3};vErrors = append(vErrors, [err6]);errors++;}}}else {const err7 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema31,data};vErrors = append(vErrors, [err7]);errors++;}validate21.errors = vErrors;return errors === 0;}const schema35 = {"type":"object","required":["vulnId","targetSymbol","requestedStatus","expectedDecision"],"properties":{"vulnId":{"description":"an advisory id that the manifest lists","type":"string","pattern":"\\S"},"targetSymbol":{"$ref":"#/definitions/symbolId"},"requestedStatus":{"$ref":"#/definitions/vexStatus"},"expectedDecision":{"$ref":"#/definitions/decision"},"expectedBlockedBy":{"description":"The gate that should block, such as LatticeState.","type":"string"},"expectedReason":{"description":"Why, in words.","type":"string"}}};const schema37 = {"description":"The VEX status that somebody asks to give the vulnerability.","enum":["affected","not_affected","under_investigation","fixed"]};const schema38 = {"description":"What the gates do with the request: let it pass, pass it with a warning, or refuse it.","enum":["allow","warn","block"]};function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.vulnId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "vulnId"},parentSchema:schema35,data};vErrors = append(vErrors, [err0]);errors++;}if(data.targetSymbol === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "targetSymbol"},parentSchema:schema35,data};vErrors = append(vErrors, [err1]);errors++;}if(data.requestedStatus === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "requestedStatus"},parentSchema:schema35,data};vErrors = append(vErrors, [err2]);errors++;}if(data.expectedDecision === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "expectedDecision"},parentSchema:schema35,data};vErrors = append(vErrors, [err3]);errors++;}if(data.vulnId !== undefined){let data0 = data.vulnId;if(typeof data0 === "string"){if(!pattern0.test(data0)){const err4 = {instancePath:instancePath+"/vulnId",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35.properties.vulnId,data:data0};vErrors = append(vErrors, [err4]);errors++;}}else {const err5 = {instancePath:instancePath+"/vulnId",keyword:"type",params:{type: "string"},parentSchema:schema35.properties.vulnId,data:data0};vErrors = append(vErrors, [err5]);errors++;}}if(data.targetSymbol !== undefined){let data1 = data.targetSymbol;if(typeof data1 === "string"){if(!pattern9.test(data1)){const err6 = {instancePath:instancePath+"/targetSymbol",keyword:"pattern",params:{pattern: "^sym:[a-z]+:.+"},schema:"^sym:[a-z]+:.+",parentSchema:schema25,data:data1};vErrors = append(vErrors, [err6]);errors++;}}else {const err7 = {instancePath:instancePath+"/targetSymbol",keyword:"type",params:{type: "string"},parentSchema:schema25,data:data1};vErrors = append(vErrors, [err7]);errors++;}}if(data.requestedStatus !== undefined){let data2 = data.requestedStatus;if(!((((data2 === "affected") || (data2 === "not_affected")) || (data2 === "under_investigation")) || (data2 === "fixed"))){const err8 = {instancePath:instancePath+"/requestedStatus",keyword:"enum",params:{allowedValues: schema37.enum},parentSchema:schema37,data:data2};vErrors = append(vErrors, [err8]);errors++;}}if(data.expectedDecision !== undefined){let data3 = data.expectedDecision;if(!(((data3 === "allow") || (data3 === "warn")) || (data3 === "block"))){const err9 = {instancePath:instancePath+"/expectedDecision",keyword:"enum",params:{allowedValues: schema38.enum},parentSchema:schema38,data:data3};vErrors = append(vErrors, [err9]);errors++;}}if(data.expectedBlockedBy !== undefined){let data4 = data.expectedBlockedBy;if(typeof data4 !== "string"){const err10 = {instancePath:instancePath+"/expectedBlockedBy",keyword:"type",params:{type: "string"},parentSchema:schema35.properties.expectedBlockedBy,data:data4};vErrors = append(vErrors, [err10]);errors++;}}if(data.expectedReason !== undefined){let data5 = data.expectedReason;if(typeof data5 !== "string"){const err11 = {instancePath:instancePath+"/expectedReason",keyword:"type",params:{type: "string"},parentSchema:schema35.properties.expectedReason,data:data5};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema35,data};vErrors = append(vErrors, [err12]);errors++;}validate23.errors = vErrors;return errors === 0;}function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema21,data};vErrors = append(vErrors, [err0]);errors++;}if(data.sampleId === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "sampleId"},parentSchema:schema21,data};vErrors = append(vErrors, [err1]);errors++;}if(data.targets === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "targets"},parentSchema:schema21,data};vErrors = append(vErrors, [err2]);errors++;}if(data.entryPoints === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "entryPoints"},parentSchema:schema21,data};vErrors = append(vErrors, [err3]);errors++;}if(data.$schema !== undefined){let data0 = data.$schema;if(typeof data0 !== "string"){const err4 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: "string"},schema:schema21.properties.$schema.type,parentSchema:schema21.properties.$schema,data:data0};vErrors = append(vErrors, [err4]);errors++;}}if(data.schema !== undefined){let data1 = data.schema;if("ground-truth-v1" !== data1){const err5 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "ground-truth-v1"},schema:"ground-truth-v1",parentSchema:schema21.properties.schema,data:data1};vErrors = append(vErrors, [err5]);errors++;}}if(data.sampleId !== undefined){let data2 = data.sampleId;if(typeof data2 === "string"){if(func3(data2) > 300){const err6 = {instancePath:instancePath+"/sampleId",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema22,data:data2};vErrors = append(vErrors, [err6]);errors++;}if(!pattern4.test(data2)){const err7 = {instancePath:instancePath+"/sampleId",keyword:"pattern",params:{pattern: "^\\S(.*\\S)?$"},schema:"^\\S(.*\\S)?$",parentSchema:schema22,data:data2};vErrors = append(vErrors, [err7]);errors++;}}else {const err8 = {instancePath:instancePath+"/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema22,data:data2};vErrors = append(vErrors, [err8]);errors++;}}if(data.generatedAt !== undefined){let data3 = data.generatedAt;if(typeof data3 === "string"){if(!pattern8.test(data3)){const err9 = {instancePath:instancePath+"/generatedAt",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$",parentSchema:schema23,data:data3};vErrors = append(vErrors, [err9]);errors++;}}else {const err10 = {instancePath:instancePath+"/generatedAt",keyword:"type",params:{type: "string"},parentSchema:schema23,data:data3};vErrors = append(vErrors, [err10]);errors++;}}if(data.generator !== undefined){let data4 = data.generator;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.name !== undefined){let data5 = data4.name;if(typeof data5 !== "string"){const err11 = {instancePath:instancePath+"/generator/name",keyword:"type",params:{type: "string"},parentSchema:schema21.properties.generator.properties.name,data:data5};vErrors = append(vErrors, [err11]);errors++;}}if(data4.version !== undefined){let data6 = data4.version;if(typeof data6 !== "string"){const err12 = {instancePath:instancePath+"/generator/version",keyword:"type",params:{type: "string"},parentSchema:schema21.properties.generator.properties.version,data:data6};vErrors = append(vErrors, [err12]);errors++;}}if(data4.annotator !== undefined){let data7 = data4.annotator;if(typeof data7 !== "string"){const err13 = {instancePath:instancePath+"/generator/annotator",keyword:"type",params:{type: "string"},parentSchema:schema21.properties.generator.properties.annotator,data:data7};vErrors = append(vErrors, [err13]);errors++;}}}else {const err14 = {instancePath:instancePath+"/generator",keyword:"type",params:{type: "object"},parentSchema:schema21.properties.generator,data:data4};vErrors = append(vErrors, [err14]);errors++;}}if(data.targets !== undefined){let data8 = data.targets;if(Array.isArray(data8)){if(data8.length < 1){const err15 = {instancePath:instancePath+"/targets",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema21.properties.targets,data:data8};vErrors = append(vErrors, [err15]);errors++;}const len0 = data8.length;for(let i0=0; i0<len0; i0++){if(!(validate17(data8[i0], {instancePath:instancePath+"/targets/" + i0,parentData:data8,parentDataProperty:i0,rootData}))){vErrors = append(vErrors, validate17.errors);errors = vErrors.length;}}}else {const err16 = {instancePath:instancePath+"/targets",keyword:"type",params:{type: "array"},parentSchema:schema21.properties.targets,data:data8};vErrors = append(vErrors, [err16]);errors++;}}if(data.entryPoints !== undefined){let data10 = data.entryPoints;if(Array.isArray(data10)){const len1 = data10.length;for(let i1=0; i1<len1; i1++){if(!(validate21(data10[i1], {instancePath:instancePath+"/entryPoints/" + i1,parentData:data10,parentDataProperty:i1,rootData}))){vErrors = append(vErrors, validate21.errors);errors = vErrors.length;}}}else {const err17 = {instancePath:instancePath+"/entryPoints",keyword:"type",params:{type: "array"},parentSchema:schema21.properties.entryPoints,data:data10};vErrors = append(vErrors, [err17]);errors++;}}if(data.expectedUncertainty !== undefined){let data12 = data.expectedUncertainty;if(data12 && typeof data12 == "object" && !Array.isArray(data12)){if(data12.aggregateTier === undefined){const err18 = {instancePath:instancePath+"/expectedUncertainty",keyword:"required",params:{missingProperty: "aggregateTier"},parentSchema:schema21.properties.expectedUncertainty,data:data12};vErrors = append(vErrors, [err18]);errors++;}if(data12.riskScore === undefined){const err19 = {instancePath:instancePath+"/expectedUncertainty",keyword:"required",params:{missingProperty: "riskScore"},parentSchema:schema21.properties.expectedUncertainty,data:data12};vErrors = append(vErrors, [err19]);errors++;}if(data12.states !== undefined){let data13 = data12.states;if(Array.isArray(data13)){const len2 = data13.length;for(let i2=0; i2<len2; i2++){let data14 = data13[i2];if(data14 && typeof data14 == "object" && !Array.isArray(data14)){if(data14.code === undefined){const err20 = {instancePath:instancePath+"/expectedUncertainty/states/" + i2,keyword:"required",params:{missingProperty: "code"},parentSchema:schema21.properties.expectedUncertainty.properties.states.items,data:data14};vErrors = append(vErrors, [err20]);errors++;}if(data14.code !== undefined){let data15 = data14.code;if(typeof data15 !== "string"){const err21 = {instancePath:instancePath+"/expectedUncertainty/states/" + i2+"/code",keyword:"type",params:{type: "string"},parentSchema:schema21.properties.expectedUncertainty.properties.states.items.properties.code,data:data15};vErrors = append(vErrors, [err21]);errors++;}}if(data14.entropy !== undefined){let data16 = data14.entropy;if(typeof data16 == "number"){if(data16 > 1 || isNaN(data16)){const err22 = {instancePath:instancePath+"/expectedUncertainty/states/" + i2+"/entropy",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema21.properties.expectedUncertainty.properties.states.items.properties.entropy,data:data16};vErrors = append(vErrors, [err22]);errors++;}if(data16 < 0 || isNaN(data16)){const err23 = {instancePath:instancePath+"/expectedUncertainty/states/" + i2+"/entropy",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema21.properties.expectedUncertainty.properties.states.items.properties.entropy,data:data16};vErrors = append(vErrors, [err23]);errors++;}}else {const err24 = {instancePath:instancePath+"/expectedUncertainty/states/" + i2+"/entropy",keyword:"type",params:{type: "number"},parentSchema:schema21.properties.expectedUncertainty.properties.states.items.properties.entropy,data:data16};vErrors = append(vErrors, [err24]);errors++;}}}else {const err25 = {instancePath:instancePath+"/expectedUncertainty/states/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema21.properties.expectedUncertainty.properties.states.items,data:data14};vErrors = append(vErrors, [err25]);errors++;}}}else {const err26 = {instancePath:instancePath+"/expectedUncertainty/states",keyword:"type",params:{type: "array"},parentSchema:schema21.properties.expectedUncertainty.properties.states,data:data13};vErrors = append(vErrors, [err26]);errors++;}}if(data12.aggregateTier !== undefined){let data17 = data12.aggregateTier;if(!((((data17 === "T1") || (data17 === "T2")) || (data17 === "T3")) || (data17 === "T4"))){const err27 = {instancePath:instancePath+"/expectedUncertainty/aggregateTier",keyword:"enum",params:{allowedValues: schema34.enum},parentSchema:schema34,data:data17};vErrors = append(vErrors, [err27]);errors++;}}if(data12.riskScore !== undefined){let data18 = data12.riskScore;if(typeof data18 == "number"){if(data18 > 1 || isNaN(data18)){const err28 = {instancePath:instancePath+"/expectedUncertainty/riskScore",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema21.properties.expectedUncertainty.properties.riskScore,data:data18};vErrors = append(vErrors, [err28]);errors++;}if(data18 < 0 || isNaN(data18)){const err29 = {instancePath:instancePath+"/expectedUncertainty/riskScore",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema21.properties.expectedUncertainty.properties.riskScore,data:data18};vErrors = append(vErrors, [err29]);errors++;}}else {const err30 = {instancePath:instancePath+"/expectedUncertainty/riskScore",keyword:"type",params:{type: "number"},parentSchema:schema21.properties.expectedUncertainty.properties.riskScore,data:data18};vErrors = append(vErrors, [err30]);errors++;}}}else {const err31 = {instancePath:instancePath+"/expectedUncertainty",keyword:"type",params:{type: "object"},parentSchema:schema21.properties.expectedUncertainty,data:data12};vErrors = append(vErrors, [err31]);errors++;}}if(data.expectedGateDecisions !== undefined){let data19 = data.expectedGateDecisions;if(Array.isArray(data19)){const len3 = data19.length;for(let i3=0; i3<len3; i3++){if(!(validate23(data19[i3], {instancePath:instancePath+"/expectedGateDecisions/" + i3,parentData:data19,parentDataProperty:i3,rootData}))){vErrors = append(vErrors, validate23.errors);errors = vErrors.length;}}}else {const err32 = {instancePath:instancePath+"/expectedGateDecisions",keyword:"type",params:{type: "array"},parentSchema:schema21.properties.expectedGateDecisions,data:data19};vErrors = append(vErrors, [err32]);errors++;}}}else {const err33 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema21,data};vErrors = append(vErrors, [err33]);errors++;}validate16.errors = vErrors;return errors === 0;}
return module.exports;
},
"KnownFailures": function (append) {
const module = {};
"use strict";module.exports = validate25;module.exports.default = validate25;const schema39 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"KnownFailures","description":"known-failures.json: wrong answers that were accepted, each with its reason.","type":"object","required":["knownFailures"],"additionalProperties":false,"properties":{"$schema":{"type":"string"},"knownFailures":{"type":"array","items":{"$ref":"#/definitions/knownFailure"}}},"definitions":{"timestamp":{"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"},"latticeState":{"enum":["U","SR","SU","RO","RU","CR","CU","X"]},"vexStatus":{"enum":["affected","not_affected","under_investigation","fixed"]},"decision":{"enum":["allow","warn","block"]},"tier":{"enum":["T1","T2","T3","T4"]},"knownFailure":{"type":"object","required":["sampleId","expectation","expected","actual","reason"],"additionalProperties":false,"properties":{"sampleId":{"type":"string"},"analyzer":{"description":"The one analyzer that this excuses. Default: any.","type":"string"},"expectation":{"$ref":"#/definitions/subject"},"expected":{"$ref":"#/definitions/claim"},"actual":{"$ref":"#/definitions/claim"},"reason":{"description":"why this wrong answer is accepted","type":"string","pattern":"\\S"},"acceptedAt":{"$ref":"#/definitions/timestamp"}}},"subject":{"type":"object","required":["kind"],"additionalProperties":false,"properties":{"kind":{"enum":["target","gate","uncertainty"]},"symbolId":{"type":"string"},"vulnId":{"type":"string"},"requestedStatus":{"$ref":"#/definitions/vexStatus"}}},"claim":{"type":"object","additionalProperties":false,"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"reachable":{"type":["boolean","null"]},"confidence":{"type":["number","null"],"minimum":0,"maximum":1},"decision":{"$ref":"#/definitions/decision"},"blockedBy":{"type":"string"},"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}}}};const schema40 = {"type":"object","required":["sampleId","expectation","expected","actual","reason"],"additionalProperties":false,"properties":{"sampleId":{"type":"string"},"analyzer":{"description":"The one analyzer that this excuses. Default: any.","type":"string"},"expectation":{"$ref":"#/definitions/subject"},"expected":{"$ref":"#/definitions/claim"},"actual":{"$ref":"#/definitions/claim"},"reason":{"description":"why this wrong answer is accepted","type":"string","pattern":"\\S"},"acceptedAt":{"$ref":"#/definitions/timestamp"}}};const schema47 = {"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"};const schema41 = {"type":"object","required":["kind"],"additionalProperties":false,"properties":{"kind":{"enum":["target","gate","uncertainty"]},"symbolId":{"type":"string"},"vulnId":{"type":"string"},"requestedStatus":{"$ref":"#/definitions/vexStatus"}}};const schema42 = {"enum":["affected","not_affected","under_investigation","fixed"]};function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.kind === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema41,data};vErrors = append(vErrors, [err0]);errors++;}for(const key0 in data){if(!((((key0 === "kind") || (key0 === "symbolId")) || (key0 === "vulnId")) || (key0 === "requestedStatus"))){const err1 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema41,data};vErrors = append(vErrors, [err1]);errors++;}}if(data.kind !== undefined){let data0 = data.kind;if(!(((data0 === "target") || (data0 === "gate")) || (data0 === "uncertainty"))){const err2 = {instancePath:instancePath+"/kind",keyword:"enum",params:{allowedValues: schema41.properties.kind.enum},parentSchema:schema41.properties.kind,data:data0};vErrors = append(vErrors, [err2]);errors++;}}if(data.symbolId !== undefined){let data1 = data.symbolId;if(typeof data1 !== "string"){const err3 = {instancePath:instancePath+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema41.properties.symbolId,data:data1};vErrors = append(vErrors, [err3]);errors++;}}if(data.vulnId !== undefined){let data2 = data.vulnId;if(typeof data2 !== "string"){const err4 = {instancePath:instancePath+"/vulnId",keyword:"type",params:{type: "string"},parentSchema:schema41.properties.vulnId,data:data2};vErrors = append(vErrors, [err4]);errors++;}}if(data.requestedStatus !== undefined){let data3 = data.requestedStatus;if(!((((data3 === "affected") || (data3 === "not_affected")) || (data3 === "under_investigation")) || (data3 === "fixed"))){const err5 = {instancePath:instancePath+"/requestedStatus",keyword:"enum",params:{allowedValues: schema42.enum},parentSchema:schema42,data:data3};vErrors = append(vErrors, [err5]);errors++;}}}else {const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema41,data};vErrors = append(vErrors, [err6]);errors++;}validate27.errors = vErrors;return errors === 0;}const schema43 = {"type":"object","additionalProperties":false,"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"reachable":{"type":["boolean","null"]},"confidence":{"type":["number","null"],"minimum":0,"maximum":1},"decision":{"$ref":"#/definitions/decision"},"blockedBy":{"type":"string"},"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}};const schema44 = {"enum":["U","SR","SU","RO","RU","CR","CU","X"]};const schema45 = {"enum":["allow","warn","block"]};const schema46 = {"enum":["T1","T2","T3","T4"]};function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){for(const key0 in data){if(!(((((((key0 === "latticeState") || (key0 === "reachable")) || (key0 === "confidence")) || (key0 === "decision")) || (key0 === "blockedBy")) || (key0 === "aggregateTier")) || (key0 === "riskScore"))){const err0 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema43,data};vErrors = append(vErrors, [err0]);errors++;}}if(data.latticeState !== undefined){let data0 = data.latticeState;if(!((((((((data0 === "U") || (data0 === "SR")) || (data0 === "SU")) || (data0 === "RO")) || (data0 === "RU")) || (data0 === "CR")) || (data0 === "CU")) || (data0 === "X"))){const err1 = {instancePath:instancePath+"/latticeState",keyword:"enum",params:{allowedValues: schema44.enum},parentSchema:schema44,data:data0};vErrors = append(vErrors, [err1]);errors++;}}if(data.reachable !== undefined){let data1 = data.reachable;if((typeof data1 !== "boolean") && (data1 !== null)){const err2 = {instancePath:instancePath+"/reachable",keyword:"type",params:{type: schema43.properties.reachable.type},parentSchema:schema43.properties.reachable,data:data1};vErrors = append(vErrors, [err2]);errors++;}}if(data.confidence !== undefined){let data2 = data.confidence;if((!(typeof data2 == "number")) && (data2 !== null)){const err3 = {instancePath:instancePath+"/confidence",keyword:"type",params:{type: schema43.properties.confidence.type},parentSchema:schema43.properties.confidence,data:data2};vErrors = append(vErrors, [err3]);errors++;}if(typeof data2 == "number"){if(data2 > 1 || isNaN(data2)){const err4 = {instancePath:instancePath+"/confidence",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema43.properties.confidence,data:data2};vErrors = append(vErrors, [err4]);errors++;}if(data2 < 0 || isNaN(data2)){const err5 = {instancePath:instancePath+"/confidence",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema43.properties.confidence,data:data2};vErrors = append(vErrors, [err5]);errors++;}}}if(data.decision !== undefined){let data3 = data.decision;if(!(((data3 === "allow") || (data3 === "warn")) || (data3 === "block"))){const err6 = {instancePath:instancePath+"/decision",keyword:"enum",params:{allowedValues: schema45.enum},parentSchema:schema45,data:data3};vErrors = append(vErrors, [err6]);errors++;}}if(data.blockedBy !== undefined){let data4 = data.blockedBy;if(typeof data4 !== "string"){const err7 = {instancePath:instancePath+"/blockedBy",keyword:"type",params:{type: "string"},parentSchema:schema43.properties.blockedBy,data:data4};vErrors = append(vErrors, [err7]);errors++;}}if(data.aggregateTier !== undefined){let data5 = data.aggregateTier;if(!((((data5 === "T1") || (data5 === "T2")) || (data5 === "T3")) || (data5 === "T4"))){const err8 = {instancePath:instancePath+"/aggregateTier",keyword:"enum",params:{allowedValues: schema46.enum},parentSchema:schema46,data:data5};vErrors = append(vErrors, [err8]);errors++;}}if(data.riskScore !== undefined){let data6 = data.riskScore;if(typeof data6 == "number"){if(data6 > 1 || isNaN(data6)){const err9 = {instancePath:instancePath+"/riskScore",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema43.properties.riskScore,data:data6};vErrors = append(vErrors, [err9]);errors++;}if(data6 < 0 || isNaN(data6)){const err10 = {instancePath:instancePath+"/riskScore",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema43.properties.riskScore,data:data6};vErrors = append(vErrors, [err10]);errors++;}}else {const err11 = {instancePath:instancePath+"/riskScore",keyword:"type",params:{type: "number"},parentSchema:schema43.properties.riskScore,data:data6};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema43,data};vErrors = append(vErrors, [err12]);errors++;}validate29.errors = vErrors;return errors === 0;}const pattern0 = new RegExp("\\S", "u");const pattern8 = new RegExp("^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$", "u");function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.sampleId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "sampleId"},parentSchema:schema40,data};vErrors = append(vErrors, [err0]);errors++;}if(data.expectation === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "expectation"},parentSchema:schema40,data};vErrors = append(vErrors, [err1]);errors++;}if(data.expected === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "expected"},parentSchema:schema40,data};vErrors = append(vErrors, [err2]);errors++;}if(data.actual === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "actual"},parentSchema:schema40,data};vErrors = append(vErrors, [err3]);errors++;}if(data.reason === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "reason"},parentSchema:schema40,data};vErrors = append(vErrors, [err4]);errors++;}for(const key0 in data){if(!(((((((key0 === "sampleId") || (key0 === "analyzer")) || (key0 === "expectation")) || (key0 === "expected")) || (key0 === "actual")) || (key0 === "reason")) || (key0 === "acceptedAt"))){const err5 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema40,data};vErrors = append(vErrors, [err5]);errors++;}}if(data.sampleId !== undefined){let data0 = data.sampleId;if(typeof data0 !== "string"){const err6 = {instancePath:instancePath+"/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema40.properties.sampleId,data:data0};vErrors = append(vErrors, [err6]);errors++;}}if(data.analyzer !== undefined){let data1 = data.analyzer;if(typeof data1 !== "string"){const err7 = {instancePath:instancePath+"/analyzer",keyword:"type",params:{type: "string"},parentSchema:schema40.properties.analyzer,data:data1};vErrors = append(vErrors, [err7]);errors++;}}if(data.expectation !== undefined){if(!(validate27(data.expectation, {instancePath:instancePath+"/expectation",parentData:data,parentDataProperty:"expectation",rootData}))){vErrors = append(vErrors, validate27.errors);errors = vErrors.length;}}if(data.expected !== undefined){if(!(validate29(data.expected, {instancePath:instancePath+"/expected",parentData:data,parentDataProperty:"expected",rootData}))){vErrors = append(vErrors, validate29.errors);errors = vErrors.length;}}if(data.actual !== undefined){if(!(validate29(data.actual, {instancePath:instancePath+"/actual",parentData:data,parentDataProperty:"actual",rootData}))){vErrors = append(vErrors, validate29.errors);errors = vErrors.length;}}if(data.reason !== undefined){let data5 = data.reason;if(typeof data5 === "string"){if(!pattern0.test(data5)){const err8 = {instancePath:instancePath+"/reason",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema40.properties.reason,data:data5};vErrors = append(vErrors, [err8]);errors++;}}else {const err9 = {instancePath:instancePath+"/reason",keyword:"type",params:{type: "string"},parentSchema:schema40.properties.reason,data:data5};vErrors = append(vErrors, [err9]);errors++;}}if(data.acceptedAt !== undefined){let data6 = data.acceptedAt;if(typeof data6 === "string"){if(!pattern8.test(data6)){const err10 = {instancePath:instancePath+"/acceptedAt",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$",parentSchema:schema47,data:data6};vErrors = append(vErrors, [err10]);errors++;}}else {const err11 = {instancePath:instancePath+"/acceptedAt",keyword:"type",params:{type: "string"},parentSchema:schema47,data:data6};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema40,data};vErrors = append(vErrors, [err12]);errors++;}validate26.errors = vErrors;return errors === 0;}function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.knownFailures === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "knownFailures"},parentSchema:schema39,data};vErrors = append(vErrors, [err0]);errors++;}for(const key0 in data){if(!((key0 === "$schema") || (key0 === "knownFailures"))){const err1 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema39,data};vErrors = append(vErrors, [err1]);errors++;}}if(data.$schema !== undefined){let data0 = data.$schema;if(typeof data0 !== "string"){const err2 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: "string"},schema:schema39.properties.$schema.type,parentSchema:schema39.properties.$schema,data:data0};vErrors = append(vErrors, [err2]);errors++;}}if(data.knownFailures !== undefined){let data1 = data.knownFailures;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){if(!(validate26(data1[i0], {instancePath:instancePath+"/knownFailures/" + i0,parentData:data1,parentDataProperty:i0,rootData}))){vErrors = append(vErrors, validate26.errors);errors = vErrors.length;}}}else {const err3 = {instancePath:instancePath+"/knownFailures",keyword:"type",params:{type: "array"},parentSchema:schema39.properties.knownFailures,data:data1};vErrors = append(vErrors, [err3]);errors++;}}}else {const err4 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema39,data};vErrors = append(vErrors, [err4]);errors++;}validate25.errors = vErrors;return errors === 0;}
return module.exports;
},
"Manifest": function (append) {
const module = {};
"use strict";module.exports = validate33;module.exports.default = validate33;const schema48 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Manifest","description":"manifest.json: what a sample is and where it came from.","type":"object","required":["sampleId","version","createdAt","language","category","description","vulnerabilities"],"properties":{"$schema":{"type":"string"},"sampleId":{"$ref":"#/definitions/sampleId"},"version":{"description":"a semantic version such as 1.0.0","type":"string","pattern":"^(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})(-(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*)(\\.(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\\+[0-9A-Za-z-]+(\\.[0-9A-Za-z-]+)*)?$","maxLength":128},"createdAt":{"$ref":"#/definitions/timestamp"},"language":{"$ref":"#/definitions/language"},"category":{"description":"positive: some target is reachable.\nnegative: none is.\ncontested: static and runtime evidence conflict, so a third person reviews it for security.","enum":["positive","negative","contested"]},"subcategory":{"description":"The kind of case. The first four are positive, the next four negative, the last three contested.","enum":["direct-call","transitive","runtime-observed","init-array","dead-code","conditional-unreachable","test-only","deprecated-api","static-reach-runtime-miss","static-miss-runtime-hit","version-mismatch"]},"description":{"description":"a sentence on what the sample shows and how it was made","type":"string","pattern":"\\S"},"source":{"description":"Where the program came from, and what built it.","type":"object","properties":{"repository":{"type":"string"},"commit":{"type":"string"},"buildToolchain":{"type":"string"}}},"vulnerabilities":{"description":"The advisories that the sample is about. Gate tests name them by vulnId.","type":"array","items":{"type":"object","required":["vulnId"],"properties":{"vulnId":{"description":"an advisory id such as CVE-2021-23337","type":"string","pattern":"\\S"},"purl":{"$ref":"#/definitions/purl"},"affectedSymbol":{"description":"The vulnerable function: the name or the id of a target.","type":"string"},"aliases":{"description":"Other ids of the same vulnerability, by which a scanner may know it.","type":"array","items":{"type":"string"}}}}},"artifacts":{"description":"Files of the sample, with their hashes. `update` keeps the hashes right.","type":"array","items":{"type":"object","required":["path","hash"],"properties":{"path":{"description":"a path inside the sample, such as artifacts/app.jar","type":"string","pattern":"\\S"},"hash":{"description":"sha256: followed by the file's SHA-256 in hexadecimal","type":"string","pattern":"^sha256:.+"},"type":{"description":"A media type, such as application/java-archive.","type":"string"}}}}},"definitions":{"sampleId":{"description":"an id on one line, such as sample:go:template-execute:001","type":"string","pattern":"^\\S(.*\\S)?$","maxLength":300},"timestamp":{"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"},"purl":{"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"},"language":{"description":"a language name in lower-case letters, such as java, native, node, go or polyglot","type":"string","pattern":"^[a-z]+$"}}};const schema49 = {"description":"an id on one line, such as sample:go:template-execute:001","type":"string","pattern":"^\\S(.*\\S)?$","maxLength":300};const schema50 = {"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"};const schema51 = {"description":"a language name in lower-case letters, such as java, native, node, go or polyglot","type":"string","pattern":"^[a-z]+$"};const schema52 = {"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"};const func3 = (__nccwpck_require__(68)/* ["default"] */ .A);const pattern4 = new RegExp("^\\S(.*\\S)?$", "u");const pattern20 = new RegExp("^(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})(-(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*)(\\.(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\\+[0-9A-Za-z-]+(\\.[0-9A-Za-z-]+)*)?$", "u");const pattern8 = new RegExp("^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$", "u");const pattern2 = new RegExp("^[a-z]+$", "u");const pattern0 = new RegExp("\\S", "u");const pattern10 = new RegExp("^pkg:.+/.+", "u");const pattern27 = new RegExp("^sha256:.+", "u");function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.sampleId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "sampleId"},parentSchema:schema48,data};vErrors = append(vErrors, [err0]);errors++;}if(data.version === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "version"},parentSchema:schema48,data};vErrors = append(vErrors, [err1]);errors++;}if(data.createdAt === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "createdAt"},parentSchema:schema48,data};vErrors = append(vErrors, [err2]);errors++;}if(data.language === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "language"},parentSchema:schema48,data};vErrors = append(vErrors, [err3]);errors++;}if(data.category === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "category"},parentSchema:schema48,data};vErrors = append(vErrors, [err4]);errors++;}if(data.description === undefined){const err5 = {instancePath,keyword:"required",params:{missingProperty: "description"},parentSchema:schema48,data};vErrors = append(vErrors, [err5]);errors++;}if(data.vulnerabilities === undefined){const err6 = {instancePath,keyword:"required",params:{missingProperty: "vulnerabilities"},parentSchema:schema48,data};vErrors = append(vErrors, [err6]);errors++;}if(data.$schema !== undefined){let data0 = data.$schema;if(typeof data0 !== "string"){const err7 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: "string"},schema:schema48.properties.$schema.type,parentSchema:schema48.properties.$schema,data:data0};vErrors = append(vErrors, [err7]);errors++;}}if(data.sampleId !== undefined){let data1 = data.sampleId;if(typeof data1 === "string"){if(func3(data1) > 300){const err8 = {instancePath:instancePath+"/sampleId",keyword:"maxLength",params:{limit: 300},schema:300,parentSchema:schema49,data:data1};vErrors = append(vErrors, [err8]);errors++;}if(!pattern4.test(data1)){const err9 = {instancePath:instancePath+"/sampleId",keyword:"pattern",params:{pattern: "^\\S(.*\\S)?$"},schema:"^\\S(.*\\S)?$",parentSchema:schema49,data:data1};vErrors = append(vErrors, [err9]);errors++;}}else {const err10 = {instancePath:instancePath+"/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema49,data:data1};vErrors = append(vErrors, [err10]);errors++;}}if(data.version !== undefined){let data2 = data.version;if(typeof data2 === "string"){if(func3(data2) > 128){const err11 = {instancePath:instancePath+"/version",keyword:"maxLength",params:{limit: 128},schema:128,parentSchema:schema48.properties.version,data:data2};vErrors = append(vErrors, [err11]);errors++;}if(!pattern20.test(data2)){const err12 = {instancePath:instancePath+"/version",keyword:"pattern",params:{pattern: "^(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})(-(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*)(\\.(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\\+[0-9A-Za-z-]+(\\.[0-9A-Za-z-]+)*)?$"},schema:"^(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})\\.(0|[1-9]\\d{0,14})(-(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*)(\\.(0|[1-9]\\d*|\\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\\+[0-9A-Za-z-]+(\\.[0-9A-Za-z-]+)*)?$",parentSchema:schema48.properties.version,data:data2};vErrors = append(vErrors, [err12]);errors++;}}else {const err13 = {instancePath:instancePath+"/version",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.version,data:data2};vErrors = append(vErrors, [err13]);errors++;}}if(data.createdAt !== undefined){let data3 = data.createdAt;if(typeof data3 === "string"){if(!pattern8.test(data3)){const err14 = {instancePath:instancePath+"/createdAt",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])[Tt ]([01]\\d|2[0-3]):[0-5]\\d(:([0-5]\\d|60)(\\.\\d+)?)?([Zz]|[+-]([01]\\d|2[0-3])(:?[0-5]\\d)?)$",parentSchema:schema50,data:data3};vErrors = append(vErrors, [err14]);errors++;}}else {const err15 = {instancePath:instancePath+"/createdAt",keyword:"type",params:{type: "string"},parentSchema:schema50,data:data3};vErrors = append(vErrors, [err15]);errors++;}}if(data.language !== undefined){let data4 = data.language;if(typeof data4 === "string"){if(!pattern2.test(data4)){const err16 = {instancePath:instancePath+"/language",keyword:"pattern",params:{pattern: "^[a-z]+$"},schema:"^[a-z]+$",parentSchema:schema51,data:data4};vErrors = append(vErrors, [err16]);errors++;}}else {const err17 = {instancePath:instancePath+"/language",keyword:"type",params:{type: "string"},parentSchema:schema51,data:data4};vErrors = append(vErrors, [err17]);errors++;}}if(data.category !== undefined){let data5 = data.category;if(!(((data5 === "positive") || (data5 === "negative")) || (data5 === "contested"))){const err18 = {instancePath:instancePath+"/category",keyword:"enum",params:{allowedValues: schema48.properties.category.enum},parentSchema:schema48.properties.category,data:data5};vErrors = append(vErrors, [err18]);errors++;}}if(data.subcategory !== undefined){let data6 = data.subcategory;if(!(((((((((((data6 === "direct-call") || (data6 === "transitive")) || (data6 === "runtime-observed")) || (data6 === "init-array")) || (data6 === "dead-code")) || (data6 === "conditional-unreachable")) || (data6 === "test-only")) || (data6 === "deprecated-api")) || (data6 === "static-reach-runtime-miss")) || (data6 === "static-miss-runtime-hit")) || (data6 === "version-mismatch"))){const err19 = {instancePath:instancePath+"/subcategory",keyword:"enum",params:{allowedValues: schema48.properties.subcategory.enum},parentSchema:schema48.properties.subcategory,data:data6};vErrors = append(vErrors, [err19]);errors++;}}if(data.description !== undefined){let data7 = data.description;if(typeof data7 === "string"){if(!pattern0.test(data7)){const err20 = {instancePath:instancePath+"/description",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema48.properties.description,data:data7};vErrors = append(vErrors, [err20]);errors++;}}else {const err21 = {instancePath:instancePath+"/description",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.description,data:data7};vErrors = append(vErrors, [err21]);errors++;}}if(data.source !== undefined){let data8 = data.source;if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.repository !== undefined){let data9 = data8.repository;if(typeof data9 !== "string"){const err22 = {instancePath:instancePath+"/source/repository",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.source.properties.repository,data:data9};vErrors = append(vErrors, [err22]);errors++;}}if(data8.commit !== undefined){let data10 = data8.commit;if(typeof data10 !== "string"){const err23 = {instancePath:instancePath+"/source/commit",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.source.properties.commit,data:data10};vErrors = append(vErrors, [err23]);errors++;}}if(data8.buildToolchain !== undefined){let data11 = data8.buildToolchain;if(typeof data11 !== "string"){const err24 = {instancePath:instancePath+"/source/buildToolchain",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.source.properties.buildToolchain,data:data11};vErrors = append(vErrors, [err24]);errors++;}}}else {const err25 = {instancePath:instancePath+"/source",keyword:"type",params:{type: "object"},parentSchema:schema48.properties.source,data:data8};vErrors = append(vErrors, [err25]);errors++;}}if(data.vulnerabilities !== undefined){let data12 = data.vulnerabilities;if(Array.isArray(data12)){const len0 = data12.length;for(let i0=0; i0<len0; i0++){let data13 = data12[i0];if(data13 && typeof data13 == "object" && !Array.isArray(data13)){if(data13.vulnId === undefined){const err26 = {instancePath:instancePath+"/vulnerabilities/" + i0,keyword:"required",params:{missingProperty: "vulnId"},parentSchema:schema48.properties.vulnerabilities.items,data:data13};vErrors = append(vErrors, [err26]);errors++;}if(data13.vulnId !== undefined){let data14 = data13.vulnId;if(typeof data14 === "string"){if(!pattern0.test(data14)){const err27 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/vulnId",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema48.properties.vulnerabilities.items.properties.vulnId,data:data14};vErrors = append(vErrors, [err27]);errors++;}}else {const err28 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/vulnId",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.vulnerabilities.items.properties.vulnId,data:data14};vErrors = append(vErrors, [err28]);errors++;}}if(data13.purl !== undefined){let data15 = data13.purl;if(typeof data15 === "string"){if(!pattern10.test(data15)){const err29 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/purl",keyword:"pattern",params:{pattern: "^pkg:.+/.+"},schema:"^pkg:.+/.+",parentSchema:schema52,data:data15};vErrors = append(vErrors, [err29]);errors++;}}else {const err30 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/purl",keyword:"type",params:{type: "string"},parentSchema:schema52,data:data15};vErrors = append(vErrors, [err30]);errors++;}}if(data13.affectedSymbol !== undefined){let data16 = data13.affectedSymbol;if(typeof data16 !== "string"){const err31 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/affectedSymbol",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.vulnerabilities.items.properties.affectedSymbol,data:data16};vErrors = append(vErrors, [err31]);errors++;}}if(data13.aliases !== undefined){let data17 = data13.aliases;if(Array.isArray(data17)){const len1 = data17.length;for(let i1=0; i1<len1; i1++){let data18 = data17[i1];if(typeof data18 !== "string"){const err32 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/aliases/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema48.properties.vulnerabilities.items.properties.aliases.items,data:data18};vErrors = append(vErrors, [err32]);errors++;}}}else {const err33 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/aliases",keyword:"type",params:{type: "array"},parentSchema:schema48.properties.vulnerabilities.items.properties.aliases,data:data17};vErrors = append(vErrors, [err33]);errors++;}}}else {const err34 = {instancePath:instancePath+"/vulnerabilities/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema48.properties.vulnerabilities.items,data:data13};vErrors = append(vErrors, [err34]);errors++;}}}else {const err35 = {instancePath:instancePath+"/vulnerabilities",keyword:"type",params:{type: "array"},parentSchema:schema48.properties.vulnerabilities,data:data12};vErrors = append(vErrors, [err35]);errors++;}}if(data.artifacts !== undefined){let data19 = data.artifacts;if(Array.isArray(data19)){const len2 = data19.length;for(let i2=0; i2<len2; i2++){let data20 = data19[i2];if(data20 && typeof data20 == "object" && !Array.isArray(data20)){if(data20.path === undefined){const err36 = {instancePath:instancePath+"/artifacts/" + i2,keyword:"required",params:{missingProperty: "path"},parentSchema:schema48.properties.artifacts.items,data:data20};vErrors = append(vErrors, [err36]);errors++;}if(data20.hash === undefined){const err37 = {instancePath:instancePath+"/artifacts/" + i2,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema48.properties.artifacts.items,data:data20};vErrors = append(vErrors, [err37]);errors++;}if(data20.path !== undefined){let data21 = data20.path;if(typeof data21 === "string"){if(!pattern0.test(data21)){const err38 = {instancePath:instancePath+"/artifacts/" + i2+"/path",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema48.properties.artifacts.items.properties.path,data:data21};vErrors = append(vErrors, [err38]);errors++;}}else {const err39 = {instancePath:instancePath+"/artifacts/" + i2+"/path",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.artifacts.items.properties.path,data:data21};vErrors = append(vErrors, [err39]);errors++;}}if(data20.hash !== undefined){let data22 = data20.hash;if(typeof data22 === "string"){if(!pattern27.test(data22)){const err40 = {instancePath:instancePath+"/artifacts/" + i2+"/hash",keyword:"pattern",params:{pattern: "^sha256:.+"},schema:"^sha256:.+",parentSchema:schema48.properties.artifacts.items.properties.hash,data:data22};vErrors = append(vErrors, [err40]);errors++;}}else {const err41 = {instancePath:instancePath+"/artifacts/" + i2+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.artifacts.items.properties.hash,data:data22};vErrors = append(vErrors, [err41]);errors++;}}if(data20.type !== undefined){let data23 = data20.type;if(typeof data23 !== "string"){const err42 = {instancePath:instancePath+"/artifacts/" + i2+"/type",keyword:"type",params:{type: "string"},parentSchema:schema48.properties.artifacts.items.properties.type,data:data23};vErrors = append(vErrors, [err42]);errors++;}}}else {const err43 = {instancePath:instancePath+"/artifacts/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema48.properties.artifacts.items,data:data20};vErrors = append(vErrors, [err43]);errors++;}}}else {const err44 = {instancePath:instancePath+"/artifacts",keyword:"type",params:{type: "array"},parentSchema:schema48.properties.artifacts,data:data19};vErrors = append(vErrors, [err44]);errors++;}}}else {const err45 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema48,data};vErrors = append(vErrors, [err45]);errors++;}validate33.errors = vErrors;return errors === 0;}
return module.exports;
},
"OpinionStatement": function (append) {
const module = {};
"use strict";module.exports = validate34;module.exports.default = validate34;const schema53 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"OpinionStatement","description":"What a person signs to give an opinion: an in-toto Statement about a sample without its labels.","type":"object","required":["_type","subject","predicateType","predicate"],"properties":{"_type":{"const":"https://in-toto.io/Statement/v1"},"subject":{"type":"array","minItems":1,"maxItems":1,"items":{"type":"object","required":["name","digest"],"properties":{"name":{"description":"The sample's id.","type":"string"},"digest":{"type":"object","required":["sha256"],"properties":{"sha256":{"type":"string"}}}}}},"predicateType":{"const":"urn:reach-groundtruth:opinion:v1"},"predicate":{"type":"object","required":["sequence","targets"],"properties":{"sequence":{"description":"One more than that of any opinion that the sample had.","type":"integer","minimum":1,"maximum":1000000000},"targets":{"type":"array","items":{"$ref":"#/definitions/targetOpinion"}}}}},"definitions":{"targetOpinion":{"type":"object","required":["symbolId","reachable","reasoning"],"properties":{"symbolId":{"type":"string"},"reachable":{"type":["boolean","null"]},"reasoning":{"type":"string"},"revised":{"description":"The person had judged this target before.","type":"boolean"}}}}};const schema54 = {"type":"object","required":["symbolId","reachable","reasoning"],"properties":{"symbolId":{"type":"string"},"reachable":{"type":["boolean","null"]},"reasoning":{"type":"string"},"revised":{"description":"The person had judged this target before.","type":"boolean"}}};function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data._type === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "_type"},parentSchema:schema53,data};vErrors = append(vErrors, [err0]);errors++;}if(data.subject === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "subject"},parentSchema:schema53,data};vErrors = append(vErrors, [err1]);errors++;}if(data.predicateType === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "predicateType"},parentSchema:schema53,data};vErrors = append(vErrors, [err2]);errors++;}if(data.predicate === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "predicate"},parentSchema:schema53,data};vErrors = append(vErrors, [err3]);errors++;}if(data._type !== undefined){let data0 = data._type;if("https://in-toto.io/Statement/v1" !== data0){const err4 = {instancePath:instancePath+"/_type",keyword:"const",params:{allowedValue: "https://in-toto.io/Statement/v1"},schema:"https://in-toto.io/Statement/v1",parentSchema:schema53.properties._type,data:data0};vErrors = append(vErrors, [err4]);errors++;}}if(data.subject !== undefined){let data1 = data.subject;if(Array.isArray(data1)){if(data1.length > 1){const err5 = {instancePath:instancePath+"/subject",keyword:"maxItems",params:{limit: 1},schema:1,parentSchema:schema53.properties.subject,data:data1};vErrors = append(vErrors, [err5]);errors++;}if(data1.length < 1){const err6 = {instancePath:instancePath+"/subject",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema53.properties.subject,data:data1};vErrors = append(vErrors, [err6]);errors++;}const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.name === undefined){const err7 = {instancePath:instancePath+"/subject/" + i0,keyword:"required",params:{missingProperty: "name"},parentSchema:schema53.properties.subject.items,data:data2};vErrors = append(vErrors, [err7]);errors++;}if(data2.digest === undefined){const err8 = {instancePath:instancePath+"/subject/" + i0,keyword:"required",params:{missingProperty: "digest"},parentSchema:schema53.properties.subject.items,data:data2};vErrors = append(vErrors, [err8]);errors++;}if(data2.name !== undefined){let data3 = data2.name;if(typeof data3 !== "string"){const err9 = {instancePath:instancePath+"/subject/" + i0+"/name",keyword:"type",params:{type: "string"},parentSchema:schema53.properties.subject.items.properties.name,data:data3};vErrors = append(vErrors, [err9]);errors++;}}if(data2.digest !== undefined){let data4 = data2.digest;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.sha256 === undefined){const err10 = {instancePath:instancePath+"/subject/" + i0+"/digest",keyword:"required",params:{missingProperty: "sha256"},parentSchema:schema53.properties.subject.items.properties.digest,data:data4};vErrors = append(vErrors, [err10]);errors++;}if(data4.sha256 !== undefined){let data5 = data4.sha256;if(typeof data5 !== "string"){const err11 = {instancePath:instancePath+"/subject/" + i0+"/digest/sha256",keyword:"type",params:{type: "string"},parentSchema:schema53.properties.subject.items.properties.digest.properties.sha256,data:data5};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/subject/" + i0+"/digest",keyword:"type",params:{type: "object"},parentSchema:schema53.properties.subject.items.properties.digest,data:data4};vErrors = append(vErrors, [err12]);errors++;}}}else {const err13 = {instancePath:instancePath+"/subject/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema53.properties.subject.items,data:data2};vErrors = append(vErrors, [err13]);errors++;}}}else {const err14 = {instancePath:instancePath+"/subject",keyword:"type",params:{type: "array"},parentSchema:schema53.properties.subject,data:data1};vErrors = append(vErrors, [err14]);errors++;}}if(data.predicateType !== undefined){let data6 = data.predicateType;if("urn:reach-groundtruth:opinion:v1" !== data6){const err15 = {instancePath:instancePath+"/predicateType",keyword:"const",params:{allowedValue: "urn:reach-groundtruth:opinion:v1"},schema:"urn:reach-groundtruth:opinion:v1",parentSchema:schema53.properties.predicateType,data:data6};vErrors = append(vErrors, [err15]);errors++;}}if(data.predicate !== undefined){let data7 = data.predicate;if(data7 && typeof data7 == "object" && !Array.isArray(data7)){if(data7.sequence === undefined){const err16 = {instancePath:instancePath+"/predicate",keyword:"required",params:{missingProperty: "sequence"},parentSchema:schema53.properties.predicate,data:data7};vErrors = append(vErrors, [err16]);errors++;}if(data7.targets === undefined){const err17 = {instancePath:instancePath+"/predicate",keyword:"required",params:{missingProperty: "targets"},parentSchema:schema53.properties.predicate,data:data7};vErrors = append(vErrors, [err17]);errors++;}if(data7.sequence !== undefined){let data8 = data7.sequence;if(!((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8)))){const err18 = {instancePath:instancePath+"/predicate/sequence",keyword:"type",params:{type: "integer"},parentSchema:schema53.properties.predicate.properties.sequence,data:data8};vErrors = append(vErrors, [err18]);errors++;}if(typeof data8 == "number"){if(data8 > 1000000000 || isNaN(data8)){const err19 = {instancePath:instancePath+"/predicate/sequence",keyword:"maximum",params:{comparison: "<=", limit: 1000000000},schema:1000000000,parentSchema:schema53.properties.predicate.properties.sequence,data:data8};vErrors = append(vErrors, [err19]);errors++;}if(data8 < 1 || isNaN(data8)){const err20 = {instancePath:instancePath+"/predicate/sequence",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema53.properties.predicate.properties.sequence,data:data8};vErrors = append(vErrors, [err20]);errors++;}}}if(data7.targets !== undefined){let data9 = data7.targets;if(Array.isArray(data9)){const len1 = data9.length;for(let i1=0; i1<len1; i1++){let data10 = data9[i1];if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.symbolId === undefined){const err21 = {instancePath:instancePath+"/predicate/targets/" + i1,keyword:"required",params:{missingProperty: "symbolId"},parentSchema:schema54,data:data10};vErrors = append(vErrors, [err21]);errors++;}if(data10.reachable === undefined){const err22 = {instancePath:instancePath+"/predicate/targets/" + i1,keyword:"required",params:{missingProperty: "reachable"},parentSchema:schema54,data:data10};vErrors = append(vErrors, [err22]);errors++;}if(data10.reasoning === undefined){const err23 = {instancePath:instancePath+"/predicate/targets/" + i1,keyword:"required",params:{missingProperty: "reasoning"},parentSchema:schema54,data:data10};vErrors = append(vErrors, [err23]);errors++;}if(data10.symbolId !== undefined){let data11 = data10.symbolId;if(typeof data11 !== "string"){const err24 = {instancePath:instancePath+"/predicate/targets/" + i1+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema54.properties.symbolId,data:data11};vErrors = append(vErrors, [err24]);errors++;}}if(data10.reachable !== undefined){let data12 = data10.reachable;if((typeof data12 !== "boolean") && (data12 !== null)){const err25 = {instancePath:instancePath+"/predicate/targets/" + i1+"/reachable",keyword:"type",params:{type: schema54.properties.reachable.type},parentSchema:schema54.properties.reachable,data:data12};vErrors = append(vErrors, [err25]);errors++;}}if(data10.reasoning !== undefined){let data13 = data10.reasoning;if(typeof data13 !== "string"){const err26 = {instancePath:instancePath+"/predicate/targets/" + i1+"/reasoning",keyword:"type",params:{type: "string"},parentSchema:schema54.properties.reasoning,data:data13};vErrors = append(vErrors, [err26]);errors++;}}if(data10.revised !== undefined){let data14 = data10.revised;if(typeof data14 !== "boolean"){const err27 = {instancePath:instancePath+"/predicate/targets/" + i1+"/revised",keyword:"type",params:{type: "boolean"},parentSchema:schema54.properties.revised,data:data14};vErrors = append(vErrors, [err27]);errors++;}}}else {const err28 = {instancePath:instancePath+"/predicate/targets/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema54,data:data10};vErrors = append(vErrors, [err28]);errors++;}}}else {const err29 = {instancePath:instancePath+"/predicate/targets",keyword:"type",params:{type: "array"},parentSchema:schema53.properties.predicate.properties.targets,data:data9};vErrors = append(vErrors, [err29]);errors++;}}}else {const err30 = {instancePath:instancePath+"/predicate",keyword:"type",params:{type: "object"},parentSchema:schema53.properties.predicate,data:data7};vErrors = append(vErrors, [err30]);errors++;}}}else {const err31 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema53,data};vErrors = append(vErrors, [err31]);errors++;}validate34.errors = vErrors;return errors === 0;}
return module.exports;
},
"Report": function (append) {
const module = {};
"use strict";module.exports = validate35;module.exports.default = validate35;const schema55 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Report","description":"The JSON report of a run.","type":"object","required":["schema","passed","scope","run","dataset","partial","analyzers","metrics","problems","signaturesNeeded","newKnownFailures","labelChanges","samples"],"properties":{"schema":{"const":"reach-groundtruth-report-v1"},"passed":{"type":"boolean"},"scope":{"enum":["dataset","affected"]},"run":{"description":"unrelated: the change touches neither dataset nor analyzer. aborted: the check could not run.","enum":["change","audit","unrelated","aborted"]},"dataset":{"type":"string"},"partial":{"description":"Some samples were not analyzed, so no threshold applies.","type":"boolean"},"analyzers":{"type":"array","items":{"type":"string"}},"metrics":{"type":"object","required":["base","head","delta","deltaFromAnalyzer","deltaFromLabels","byLanguage","byCategory"],"properties":{"base":{"anyOf":[{"$ref":"#/definitions/metrics"},{"type":"null"}]},"head":{"$ref":"#/definitions/metrics"},"delta":{"anyOf":[{"$ref":"#/definitions/rates"},{"type":"null"}]},"deltaFromAnalyzer":{"anyOf":[{"$ref":"#/definitions/rates"},{"type":"null"}]},"deltaFromLabels":{"anyOf":[{"$ref":"#/definitions/rates"},{"type":"null"}]},"byLanguage":{"type":"array","items":{"$ref":"#/definitions/metricsGroup"}},"byCategory":{"type":"array","items":{"$ref":"#/definitions/metricsGroup"}}}},"problems":{"type":"array","items":{"$ref":"#/definitions/problem"}},"signaturesNeeded":{"type":"array","items":{"$ref":"#/definitions/signatureNeed"}},"newKnownFailures":{"type":"array","items":{"type":"object","required":["sampleId","expectation","actual","reason","falseAllow"],"properties":{"sampleId":{"type":"string"},"expectation":{"type":"string"},"actual":{"type":"string"},"reason":{"type":"string"},"falseAllow":{"type":"boolean"}}}},"labelChanges":{"type":"array","items":{"$ref":"#/definitions/labelChange"}},"samples":{"type":"array","items":{"$ref":"#/definitions/sampleReport"}}},"definitions":{"latticeState":{"enum":["U","SR","SU","RO","RU","CR","CU","X"]},"bucket":{"enum":["entrypoint","direct","runtime","unknown","unreachable"]},"vexStatus":{"enum":["affected","not_affected","under_investigation","fixed"]},"decision":{"enum":["allow","warn","block"]},"tier":{"enum":["T1","T2","T3","T4"]},"rate":{"type":["number","null"],"minimum":-2,"maximum":2},"rates":{"type":"object","required":["precision","recall","f1","staticRecall","stateAccuracy","bucketAccuracy","gateAccuracy","falseAllow","falseBlock"],"properties":{"precision":{"$ref":"#/definitions/rate"},"recall":{"$ref":"#/definitions/rate"},"f1":{"$ref":"#/definitions/rate"},"staticRecall":{"$ref":"#/definitions/rate"},"stateAccuracy":{"$ref":"#/definitions/rate"},"bucketAccuracy":{"$ref":"#/definitions/rate"},"gateAccuracy":{"$ref":"#/definitions/rate"},"falseAllow":{"$ref":"#/definitions/rate"},"falseBlock":{"$ref":"#/definitions/rate"},"witnessRecall":{"$ref":"#/definitions/rate"}}},"metrics":{"type":"object","required":["precision","recall","f1","staticRecall","stateAccuracy","bucketAccuracy","gateAccuracy","falseAllow","falseBlock","counts"],"properties":{"precision":{"$ref":"#/definitions/rate"},"recall":{"$ref":"#/definitions/rate"},"f1":{"$ref":"#/definitions/rate"},"staticRecall":{"$ref":"#/definitions/rate"},"stateAccuracy":{"$ref":"#/definitions/rate"},"bucketAccuracy":{"$ref":"#/definitions/rate"},"gateAccuracy":{"$ref":"#/definitions/rate"},"falseAllow":{"$ref":"#/definitions/rate"},"falseBlock":{"$ref":"#/definitions/rate"},"witnessRecall":{"$ref":"#/definitions/rate"},"counts":{"$ref":"#/definitions/counts"}}},"counts":{"type":"object","required":["targets","truePositives","falsePositives","falseNegatives","staticTruePositives","comparedStates","correctStates","correctBuckets","gateTests","correctGates","expectedBlocks","falseAllows","expectedAllows","falseBlocks"],"properties":{"targets":{"type":"integer","minimum":0},"truePositives":{"type":"integer","minimum":0},"falsePositives":{"type":"integer","minimum":0},"falseNegatives":{"type":"integer","minimum":0},"staticTruePositives":{"type":"integer","minimum":0},"comparedStates":{"type":"integer","minimum":0},"correctStates":{"type":"integer","minimum":0},"comparedBuckets":{"type":"integer","minimum":0},"correctBuckets":{"type":"integer","minimum":0},"gateTests":{"type":"integer","minimum":0},"correctGates":{"type":"integer","minimum":0},"expectedBlocks":{"type":"integer","minimum":0},"falseAllows":{"type":"integer","minimum":0},"expectedAllows":{"type":"integer","minimum":0},"falseBlocks":{"type":"integer","minimum":0},"witnesses":{"type":"integer","minimum":0},"reachedWitnesses":{"type":"integer","minimum":0}}},"metricsGroup":{"type":"object","required":["name","base","head"],"properties":{"name":{"type":"string"},"base":{"anyOf":[{"$ref":"#/definitions/metrics"},{"type":"null"}]},"head":{"$ref":"#/definitions/metrics"}}},"problemCode":{"enum":["cannot-run","false-allow","gate-mismatch","target-mismatch","uncertainty-mismatch","analyzer","threshold","draft","json-syntax","duplicate-key","schema","file-missing","sample-id-mismatch","duplicate-sample-id","nested-sample","duplicate-target","unknown-symbol","dangling-edge","label-inconsistent","category-mismatch","artifact-hash","unsafe-path","limit","roster","version-not-raised","signatures-missing","security-review-missing","opinions-missing","audit-will-fail","annotators-disagree","witness-lost","known-failure-stale","label-suspect","no-entry-point","unknown-key","no-runtime-evidence"]},"problem":{"type":"object","required":["code","severity","message","fix"],"properties":{"code":{"$ref":"#/definitions/problemCode"},"severity":{"enum":["error","warning"]},"message":{"description":"The cause. Lines after the first are verbatim detail, such as a path or a log.","type":"string"},"fix":{"type":"string"},"file":{"type":"string"},"line":{"type":"integer","minimum":1},"sampleId":{"type":"string"}}},"signatureNeed":{"type":"object","required":["action","path","annotators","security"],"properties":{"action":{"enum":["approve","remove","roster"]},"path":{"type":"string"},"annotators":{"description":"How many more people must sign.","type":"integer","minimum":0},"security":{"type":"boolean"}}},"labelChange":{"type":"object","required":["sampleId","expectation","before","after","signers"],"properties":{"sampleId":{"type":"string"},"expectation":{"type":"string"},"before":{"type":["string","null"]},"after":{"type":["string","null"]},"signers":{"type":"array","items":{"type":"string"}}}},"standing":{"description":"failing fails the check; older and known are warnings.","enum":["holds","failing","older","known"]},"sampleReport":{"type":"object","required":["sampleId","path","change","signers","targets","gates"],"properties":{"sampleId":{"type":"string"},"path":{"type":"string"},"change":{"enum":["added","modified","removed","unchanged"]},"signers":{"type":"array","items":{"type":"string"}},"analyzer":{"type":"string"},"targets":{"type":"array","items":{"$ref":"#/definitions/targetReport"}},"gates":{"type":"array","items":{"$ref":"#/definitions/gateReport"}},"withheld":{"description":"It waits for blind opinions, so its labels and answers are left out.","type":"boolean"},"leftOut":{"description":"What a verdict per vulnerability says nothing about. It is in no score.","type":"object","required":["targets","gateTests"],"properties":{"targets":{"type":"array","items":{"type":"string"}},"gateTests":{"type":"integer","minimum":0}}},"witnesses":{"$ref":"#/definitions/witnesses"},"uncertainty":{"type":"object","required":["expected","actual","holds","standing"],"properties":{"expected":{"$ref":"#/definitions/uncertainty"},"actual":{"$ref":"#/definitions/uncertainty"},"holds":{"type":"boolean"},"standing":{"$ref":"#/definitions/standing"}}}}},"uncertainty":{"type":"object","required":["aggregateTier","riskScore"],"properties":{"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}},"witnesses":{"description":"The functions that ran, and how many of them the graph reaches.","type":"object","required":["ran","reached","missed"],"properties":{"ran":{"type":"integer","minimum":0},"reached":{"type":"integer","minimum":0},"missed":{"description":"Their ids, 1,000 at most.","type":"array","items":{"type":"string"}}}},"targetReport":{"type":"object","required":["symbolId","expected","actual","holds","standing"],"properties":{"symbolId":{"type":"string"},"display":{"type":"string"},"expected":{"type":"object","required":["latticeState","reachable","bucket","confidence"],"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"reachable":{"type":["boolean","null"]},"bucket":{"$ref":"#/definitions/bucket"},"confidence":{"type":"number","minimum":0,"maximum":1},"pathLength":{"type":["integer","null"],"minimum":0},"path":{"type":["array","null"],"items":{"type":"string"}}}},"actual":{"type":"object","required":["latticeState","reachable","bucket","confidence","pathLength","path"],"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"reachable":{"type":["boolean","null"]},"bucket":{"$ref":"#/definitions/bucket"},"confidence":{"type":["number","null"],"minimum":0,"maximum":1},"pathLength":{"type":["integer","null"],"minimum":0},"path":{"type":["array","null"],"items":{"type":"string"}}}},"holds":{"type":"boolean"},"standing":{"$ref":"#/definitions/standing"},"ownAnswer":{"description":"What an external analyzer said before runtime facts were joined. F1 counts this.","type":["boolean","null"]},"pathChange":{"$ref":"#/definitions/pathChange"}}},"pathChange":{"type":"object","required":["kind","path"],"properties":{"kind":{"enum":["lost","gained"]},"path":{"description":"Readable names along base's path (lost) or head's (gained).","type":"array","minItems":1,"items":{"type":"string"}},"missingAt":{"description":"The index of the first node of a lost path that head does not reach.","type":"integer","minimum":0}}},"gateReport":{"type":"object","required":["vulnId","targetSymbol","requestedStatus","expectedDecision","actualDecision","holds","standing"],"properties":{"vulnId":{"type":"string"},"targetSymbol":{"type":"string"},"requestedStatus":{"$ref":"#/definitions/vexStatus"},"expectedDecision":{"$ref":"#/definitions/decision"},"actualDecision":{"$ref":"#/definitions/decision"},"expectedBlockedBy":{"type":"string"},"blockedBy":{"type":"string"},"expectedReason":{"type":"string"},"reason":{"type":"string"},"holds":{"type":"boolean"},"standing":{"$ref":"#/definitions/standing"}}}}};const schema82 = {"type":"object","required":["action","path","annotators","security"],"properties":{"action":{"enum":["approve","remove","roster"]},"path":{"type":"string"},"annotators":{"description":"How many more people must sign.","type":"integer","minimum":0},"security":{"type":"boolean"}}};const schema83 = {"type":"object","required":["sampleId","expectation","before","after","signers"],"properties":{"sampleId":{"type":"string"},"expectation":{"type":"string"},"before":{"type":["string","null"]},"after":{"type":["string","null"]},"signers":{"type":"array","items":{"type":"string"}}}};const schema56 = {"type":"object","required":["precision","recall","f1","staticRecall","stateAccuracy","bucketAccuracy","gateAccuracy","falseAllow","falseBlock","counts"],"properties":{"precision":{"$ref":"#/definitions/rate"},"recall":{"$ref":"#/definitions/rate"},"f1":{"$ref":"#/definitions/rate"},"staticRecall":{"$ref":"#/definitions/rate"},"stateAccuracy":{"$ref":"#/definitions/rate"},"bucketAccuracy":{"$ref":"#/definitions/rate"},"gateAccuracy":{"$ref":"#/definitions/rate"},"falseAllow":{"$ref":"#/definitions/rate"},"falseBlock":{"$ref":"#/definitions/rate"},"witnessRecall":{"$ref":"#/definitions/rate"},"counts":{"$ref":"#/definitions/counts"}}};const schema57 = {"type":["number","null"],"minimum":-2,"maximum":2};const schema67 = {"type":"object","required":["targets","truePositives","falsePositives","falseNegatives","staticTruePositives","comparedStates","correctStates","correctBuckets","gateTests","correctGates","expectedBlocks","falseAllows","expectedAllows","falseBlocks"],"properties":{"targets":{"type":"integer","minimum":0},"truePositives":{"type":"integer","minimum":0},"falsePositives":{"type":"integer","minimum":0},"falseNegatives":{"type":"integer","minimum":0},"staticTruePositives":{"type":"integer","minimum":0},"comparedStates":{"type":"integer","minimum":0},"correctStates":{"type":"integer","minimum":0},"comparedBuckets":{"type":"integer","minimum":0},"correctBuckets":{"type":"integer","minimum":0},"gateTests":{"type":"integer","minimum":0},"correctGates":{"type":"integer","minimum":0},"expectedBlocks":{"type":"integer","minimum":0},"falseAllows":{"type":"integer","minimum":0},"expectedAllows":{"type":"integer","minimum":0},"falseBlocks":{"type":"integer","minimum":0},"witnesses":{"type":"integer","minimum":0},"reachedWitnesses":{"type":"integer","minimum":0}}};function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.precision === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "precision"},parentSchema:schema56,data};vErrors = append(vErrors, [err0]);errors++;}if(data.recall === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "recall"},parentSchema:schema56,data};vErrors = append(vErrors, [err1]);errors++;}if(data.f1 === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "f1"},parentSchema:schema56,data};vErrors = append(vErrors, [err2]);errors++;}if(data.staticRecall === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "staticRecall"},parentSchema:schema56,data};vErrors = append(vErrors, [err3]);errors++;}if(data.stateAccuracy === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "stateAccuracy"},parentSchema:schema56,data};vErrors = append(vErrors, [err4]);errors++;}if(data.bucketAccuracy === undefined){const err5 = {instancePath,keyword:"required",params:{missingProperty: "bucketAccuracy"},parentSchema:schema56,data};vErrors = append(vErrors, [err5]);errors++;}if(data.gateAccuracy === undefined){const err6 = {instancePath,keyword:"required",params:{missingProperty: "gateAccuracy"},parentSchema:schema56,data};vErrors = append(vErrors, [err6]);errors++;}if(data.falseAllow === undefined){const err7 = {instancePath,keyword:"required",params:{missingProperty: "falseAllow"},parentSchema:schema56,data};vErrors = append(vErrors, [err7]);errors++;}if(data.falseBlock === undefined){const err8 = {instancePath,keyword:"required",params:{missingProperty: "falseBlock"},parentSchema:schema56,data};vErrors = append(vErrors, [err8]);errors++;}if(data.counts === undefined){const err9 = {instancePath,keyword:"required",params:{missingProperty: "counts"},parentSchema:schema56,data};vErrors = append(vErrors, [err9]);errors++;}if(data.precision !== undefined){let data0 = data.precision;if((!(typeof data0 == "number")) && (data0 !== null)){const err10 = {instancePath:instancePath+"/precision",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data0};vErrors = append(vErrors, [err10]);errors++;}if(typeof data0 == "number"){if(data0 > 2 || isNaN(data0)){const err11 = {instancePath:instancePath+"/precision",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data0};vErrors = append(vErrors, [err11]);errors++;}if(data0 < -2 || isNaN(data0)){const err12 = {instancePath:instancePath+"/precision",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data0};vErrors = append(vErrors, [err12]);errors++;}}}if(data.recall !== undefined){let data1 = data.recall;if((!(typeof data1 == "number")) && (data1 !== null)){const err13 = {instancePath:instancePath+"/recall",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data1};vErrors = append(vErrors, [err13]);errors++;}if(typeof data1 == "number"){if(data1 > 2 || isNaN(data1)){const err14 = {instancePath:instancePath+"/recall",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data1};vErrors = append(vErrors, [err14]);errors++;}if(data1 < -2 || isNaN(data1)){const err15 = {instancePath:instancePath+"/recall",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data1};vErrors = append(vErrors, [err15]);errors++;}}}if(data.f1 !== undefined){let data2 = data.f1;if((!(typeof data2 == "number")) && (data2 !== null)){const err16 = {instancePath:instancePath+"/f1",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data2};vErrors = append(vErrors, [err16]);errors++;}if(typeof data2 == "number"){if(data2 > 2 || isNaN(data2)){const err17 = {instancePath:instancePath+"/f1",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data2};vErrors = append(vErrors, [err17]);errors++;}if(data2 < -2 || isNaN(data2)){const err18 = {instancePath:instancePath+"/f1",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data2};vErrors = append(vErrors, [err18]);errors++;}}}if(data.staticRecall !== undefined){let data3 = data.staticRecall;if((!(typeof data3 == "number")) && (data3 !== null)){const err19 = {instancePath:instancePath+"/staticRecall",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data3};vErrors = append(vErrors, [err19]);errors++;}if(typeof data3 == "number"){if(data3 > 2 || isNaN(data3)){const err20 = {instancePath:instancePath+"/staticRecall",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data3};vErrors = append(vErrors, [err20]);errors++;}if(data3 < -2 || isNaN(data3)){const err21 = {instancePath:instancePath+"/staticRecall",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data3};vErrors = append(vErrors, [err21]);errors++;}}}if(data.stateAccuracy !== undefined){let data4 = data.stateAccuracy;if((!(typeof data4 == "number")) && (data4 !== null)){const err22 = {instancePath:instancePath+"/stateAccuracy",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data4};vErrors = append(vErrors, [err22]);errors++;}if(typeof data4 == "number"){if(data4 > 2 || isNaN(data4)){const err23 = {instancePath:instancePath+"/stateAccuracy",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data4};vErrors = append(vErrors, [err23]);errors++;}if(data4 < -2 || isNaN(data4)){const err24 = {instancePath:instancePath+"/stateAccuracy",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data4};vErrors = append(vErrors, [err24]);errors++;}}}if(data.bucketAccuracy !== undefined){let data5 = data.bucketAccuracy;if((!(typeof data5 == "number")) && (data5 !== null)){const err25 = {instancePath:instancePath+"/bucketAccuracy",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data5};vErrors = append(vErrors, [err25]);errors++;}if(typeof data5 == "number"){if(data5 > 2 || isNaN(data5)){const err26 = {instancePath:instancePath+"/bucketAccuracy",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data5};vErrors = append(vErrors, [err26]);errors++;}if(data5 < -2 || isNaN(data5)){const err27 = {instancePath:instancePath+"/bucketAccuracy",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data5};vErrors = append(vErrors, [err27]);errors++;}}}if(data.gateAccuracy !== undefined){let data6 = data.gateAccuracy;if((!(typeof data6 == "number")) && (data6 !== null)){const err28 = {instancePath:instancePath+"/gateAccuracy",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data6};vErrors = append(vErrors, [err28]);errors++;}if(typeof data6 == "number"){if(data6 > 2 || isNaN(data6)){const err29 = {instancePath:instancePath+"/gateAccuracy",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data6};vErrors = append(vErrors, [err29]);errors++;}if(data6 < -2 || isNaN(data6)){const err30 = {instancePath:instancePath+"/gateAccuracy",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data6};vErrors = append(vErrors, [err30]);errors++;}}}if(data.falseAllow !== undefined){let data7 = data.falseAllow;if((!(typeof data7 == "number")) && (data7 !== null)){const err31 = {instancePath:instancePath+"/falseAllow",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data7};vErrors = append(vErrors, [err31]);errors++;}if(typeof data7 == "number"){if(data7 > 2 || isNaN(data7)){const err32 = {instancePath:instancePath+"/falseAllow",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data7};vErrors = append(vErrors, [err32]);errors++;}if(data7 < -2 || isNaN(data7)){const err33 = {instancePath:instancePath+"/falseAllow",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data7};vErrors = append(vErrors, [err33]);errors++;}}}if(data.falseBlock !== undefined){let data8 = data.falseBlock;if((!(typeof data8 == "number")) && (data8 !== null)){const err34 = {instancePath:instancePath+"/falseBlock",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data8};vErrors = append(vErrors, [err34]);errors++;}if(typeof data8 == "number"){if(data8 > 2 || isNaN(data8)){const err35 = {instancePath:instancePath+"/falseBlock",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data8};vErrors = append(vErrors, [err35]);errors++;}if(data8 < -2 || isNaN(data8)){const err36 = {instancePath:instancePath+"/falseBlock",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data8};vErrors = append(vErrors, [err36]);errors++;}}}if(data.witnessRecall !== undefined){let data9 = data.witnessRecall;if((!(typeof data9 == "number")) && (data9 !== null)){const err37 = {instancePath:instancePath+"/witnessRecall",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data9};vErrors = append(vErrors, [err37]);errors++;}if(typeof data9 == "number"){if(data9 > 2 || isNaN(data9)){const err38 = {instancePath:instancePath+"/witnessRecall",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data9};vErrors = append(vErrors, [err38]);errors++;}if(data9 < -2 || isNaN(data9)){const err39 = {instancePath:instancePath+"/witnessRecall",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data9};vErrors = append(vErrors, [err39]);errors++;}}}if(data.counts !== undefined){let data10 = data.counts;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.targets === undefined){const err40 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "targets"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err40]);errors++;}if(data10.truePositives === undefined){const err41 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "truePositives"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err41]);errors++;}if(data10.falsePositives === undefined){const err42 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "falsePositives"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err42]);errors++;}if(data10.falseNegatives === undefined){const err43 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "falseNegatives"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err43]);errors++;}if(data10.staticTruePositives === undefined){const err44 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "staticTruePositives"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err44]);errors++;}if(data10.comparedStates === undefined){const err45 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "comparedStates"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err45]);errors++;}if(data10.correctStates === undefined){const err46 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "correctStates"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err46]);errors++;}if(data10.correctBuckets === undefined){const err47 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "correctBuckets"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err47]);errors++;}if(data10.gateTests === undefined){const err48 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "gateTests"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err48]);errors++;}if(data10.correctGates === undefined){const err49 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "correctGates"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err49]);errors++;}if(data10.expectedBlocks === undefined){const err50 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "expectedBlocks"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err50]);errors++;}if(data10.falseAllows === undefined){const err51 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "falseAllows"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err51]);errors++;}if(data10.expectedAllows === undefined){const err52 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "expectedAllows"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err52]);errors++;}if(data10.falseBlocks === undefined){const err53 = {instancePath:instancePath+"/counts",keyword:"required",params:{missingProperty: "falseBlocks"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err53]);errors++;}if(data10.targets !== undefined){let data11 = data10.targets;if(!((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11)))){const err54 = {instancePath:instancePath+"/counts/targets",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.targets,data:data11};vErrors = append(vErrors, [err54]);errors++;}if(typeof data11 == "number"){if(data11 < 0 || isNaN(data11)){const err55 = {instancePath:instancePath+"/counts/targets",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.targets,data:data11};vErrors = append(vErrors, [err55]);errors++;}}}if(data10.truePositives !== undefined){let data12 = data10.truePositives;if(!((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12)))){const err56 = {instancePath:instancePath+"/counts/truePositives",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.truePositives,data:data12};vErrors = append(vErrors, [err56]);errors++;}if(typeof data12 == "number"){if(data12 < 0 || isNaN(data12)){const err57 = {instancePath:instancePath+"/counts/truePositives",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.truePositives,data:data12};vErrors = append(vErrors, [err57]);errors++;}}}if(data10.falsePositives !== undefined){let data13 = data10.falsePositives;if(!((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13)))){const err58 = {instancePath:instancePath+"/counts/falsePositives",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.falsePositives,data:data13};vErrors = append(vErrors, [err58]);errors++;}if(typeof data13 == "number"){if(data13 < 0 || isNaN(data13)){const err59 = {instancePath:instancePath+"/counts/falsePositives",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.falsePositives,data:data13};vErrors = append(vErrors, [err59]);errors++;}}}if(data10.falseNegatives !== undefined){let data14 = data10.falseNegatives;if(!((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14)))){const err60 = {instancePath:instancePath+"/counts/falseNegatives",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.falseNegatives,data:data14};vErrors = append(vErrors, [err60]);errors++;}if(typeof data14 == "number"){if(data14 < 0 || isNaN(data14)){const err61 = {instancePath:instancePath+"/counts/falseNegatives",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.falseNegatives,data:data14};vErrors = append(vErrors, [err61]);errors++;}}}if(data10.staticTruePositives !== undefined){let data15 = data10.staticTruePositives;if(!((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15)))){const err62 = {instancePath:instancePath+"/counts/staticTruePositives",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.staticTruePositives,data:data15};vErrors = append(vErrors, [err62]);errors++;}if(typeof data15 == "number"){if(data15 < 0 || isNaN(data15)){const err63 = {instancePath:instancePath+"/counts/staticTruePositives",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.staticTruePositives,data:data15};vErrors = append(vErrors, [err63]);errors++;}}}if(data10.comparedStates !== undefined){let data16 = data10.comparedStates;if(!((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16)))){const err64 = {instancePath:instancePath+"/counts/comparedStates",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.comparedStates,data:data16};vErrors = append(vErrors, [err64]);errors++;}if(typeof data16 == "number"){if(data16 < 0 || isNaN(data16)){const err65 = {instancePath:instancePath+"/counts/comparedStates",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.comparedStates,data:data16};vErrors = append(vErrors, [err65]);errors++;}}}if(data10.correctStates !== undefined){let data17 = data10.correctStates;if(!((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17)))){const err66 = {instancePath:instancePath+"/counts/correctStates",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.correctStates,data:data17};vErrors = append(vErrors, [err66]);errors++;}if(typeof data17 == "number"){if(data17 < 0 || isNaN(data17)){const err67 = {instancePath:instancePath+"/counts/correctStates",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.correctStates,data:data17};vErrors = append(vErrors, [err67]);errors++;}}}if(data10.comparedBuckets !== undefined){let data18 = data10.comparedBuckets;if(!((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18)))){const err68 = {instancePath:instancePath+"/counts/comparedBuckets",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.comparedBuckets,data:data18};vErrors = append(vErrors, [err68]);errors++;}if(typeof data18 == "number"){if(data18 < 0 || isNaN(data18)){const err69 = {instancePath:instancePath+"/counts/comparedBuckets",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.comparedBuckets,data:data18};vErrors = append(vErrors, [err69]);errors++;}}}if(data10.correctBuckets !== undefined){let data19 = data10.correctBuckets;if(!((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19)))){const err70 = {instancePath:instancePath+"/counts/correctBuckets",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.correctBuckets,data:data19};vErrors = append(vErrors, [err70]);errors++;}if(typeof data19 == "number"){if(data19 < 0 || isNaN(data19)){const err71 = {instancePath:instancePath+"/counts/correctBuckets",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.correctBuckets,data:data19};vErrors = append(vErrors, [err71]);errors++;}}}if(data10.gateTests !== undefined){let data20 = data10.gateTests;if(!((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20)))){const err72 = {instancePath:instancePath+"/counts/gateTests",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.gateTests,data:data20};vErrors = append(vErrors, [err72]);errors++;}if(typeof data20 == "number"){if(data20 < 0 || isNaN(data20)){const err73 = {instancePath:instancePath+"/counts/gateTests",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.gateTests,data:data20};vErrors = append(vErrors, [err73]);errors++;}}}if(data10.correctGates !== undefined){let data21 = data10.correctGates;if(!((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21)))){const err74 = {instancePath:instancePath+"/counts/correctGates",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.correctGates,data:data21};vErrors = append(vErrors, [err74]);errors++;}if(typeof data21 == "number"){if(data21 < 0 || isNaN(data21)){const err75 = {instancePath:instancePath+"/counts/correctGates",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.correctGates,data:data21};vErrors = append(vErrors, [err75]);errors++;}}}if(data10.expectedBlocks !== undefined){let data22 = data10.expectedBlocks;if(!((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22)))){const err76 = {instancePath:instancePath+"/counts/expectedBlocks",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.expectedBlocks,data:data22};vErrors = append(vErrors, [err76]);errors++;}if(typeof data22 == "number"){if(data22 < 0 || isNaN(data22)){const err77 = {instancePath:instancePath+"/counts/expectedBlocks",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.expectedBlocks,data:data22};vErrors = append(vErrors, [err77]);errors++;}}}if(data10.falseAllows !== undefined){let data23 = data10.falseAllows;if(!((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23)))){const err78 = {instancePath:instancePath+"/counts/falseAllows",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.falseAllows,data:data23};vErrors = append(vErrors, [err78]);errors++;}if(typeof data23 == "number"){if(data23 < 0 || isNaN(data23)){const err79 = {instancePath:instancePath+"/counts/falseAllows",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.falseAllows,data:data23};vErrors = append(vErrors, [err79]);errors++;}}}if(data10.expectedAllows !== undefined){let data24 = data10.expectedAllows;if(!((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24)))){const err80 = {instancePath:instancePath+"/counts/expectedAllows",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.expectedAllows,data:data24};vErrors = append(vErrors, [err80]);errors++;}if(typeof data24 == "number"){if(data24 < 0 || isNaN(data24)){const err81 = {instancePath:instancePath+"/counts/expectedAllows",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.expectedAllows,data:data24};vErrors = append(vErrors, [err81]);errors++;}}}if(data10.falseBlocks !== undefined){let data25 = data10.falseBlocks;if(!((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25)))){const err82 = {instancePath:instancePath+"/counts/falseBlocks",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.falseBlocks,data:data25};vErrors = append(vErrors, [err82]);errors++;}if(typeof data25 == "number"){if(data25 < 0 || isNaN(data25)){const err83 = {instancePath:instancePath+"/counts/falseBlocks",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.falseBlocks,data:data25};vErrors = append(vErrors, [err83]);errors++;}}}if(data10.witnesses !== undefined){let data26 = data10.witnesses;if(!((typeof data26 == "number") && (!(data26 % 1) && !isNaN(data26)))){const err84 = {instancePath:instancePath+"/counts/witnesses",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.witnesses,data:data26};vErrors = append(vErrors, [err84]);errors++;}if(typeof data26 == "number"){if(data26 < 0 || isNaN(data26)){const err85 = {instancePath:instancePath+"/counts/witnesses",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.witnesses,data:data26};vErrors = append(vErrors, [err85]);errors++;}}}if(data10.reachedWitnesses !== undefined){let data27 = data10.reachedWitnesses;if(!((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27)))){const err86 = {instancePath:instancePath+"/counts/reachedWitnesses",keyword:"type",params:{type: "integer"},parentSchema:schema67.properties.reachedWitnesses,data:data27};vErrors = append(vErrors, [err86]);errors++;}if(typeof data27 == "number"){if(data27 < 0 || isNaN(data27)){const err87 = {instancePath:instancePath+"/counts/reachedWitnesses",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema67.properties.reachedWitnesses,data:data27};vErrors = append(vErrors, [err87]);errors++;}}}}else {const err88 = {instancePath:instancePath+"/counts",keyword:"type",params:{type: "object"},parentSchema:schema67,data:data10};vErrors = append(vErrors, [err88]);errors++;}}}else {const err89 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema56,data};vErrors = append(vErrors, [err89]);errors++;}validate36.errors = vErrors;return errors === 0;}const schema68 = {"type":"object","required":["precision","recall","f1","staticRecall","stateAccuracy","bucketAccuracy","gateAccuracy","falseAllow","falseBlock"],"properties":{"precision":{"$ref":"#/definitions/rate"},"recall":{"$ref":"#/definitions/rate"},"f1":{"$ref":"#/definitions/rate"},"staticRecall":{"$ref":"#/definitions/rate"},"stateAccuracy":{"$ref":"#/definitions/rate"},"bucketAccuracy":{"$ref":"#/definitions/rate"},"gateAccuracy":{"$ref":"#/definitions/rate"},"falseAllow":{"$ref":"#/definitions/rate"},"falseBlock":{"$ref":"#/definitions/rate"},"witnessRecall":{"$ref":"#/definitions/rate"}}};function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.precision === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "precision"},parentSchema:schema68,data};vErrors = append(vErrors, [err0]);errors++;}if(data.recall === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "recall"},parentSchema:schema68,data};vErrors = append(vErrors, [err1]);errors++;}if(data.f1 === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "f1"},parentSchema:schema68,data};vErrors = append(vErrors, [err2]);errors++;}if(data.staticRecall === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "staticRecall"},parentSchema:schema68,data};vErrors = append(vErrors, [err3]);errors++;}if(data.stateAccuracy === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "stateAccuracy"},parentSchema:schema68,data};vErrors = append(vErrors, [err4]);errors++;}if(data.bucketAccuracy === undefined){const err5 = {instancePath,keyword:"required",params:{missingProperty: "bucketAccuracy"},parentSchema:schema68,data};vErrors = append(vErrors, [err5]);errors++;}if(data.gateAccuracy === undefined){const err6 = {instancePath,keyword:"required",params:{missingProperty: "gateAccuracy"},parentSchema:schema68,data};vErrors = append(vErrors, [err6]);errors++;}if(data.falseAllow === undefined){const err7 = {instancePath,keyword:"required",params:{missingProperty: "falseAllow"},parentSchema:schema68,data};vErrors = append(vErrors, [err7]);errors++;}if(data.falseBlock === undefined){const err8 = {instancePath,keyword:"required",params:{missingProperty: "falseBlock"},parentSchema:schema68,data};vErrors = append(vErrors, [err8]);errors++;}if(data.precision !== undefined){let data0 = data.precision;if((!(typeof data0 == "number")) && (data0 !== null)){const err9 = {instancePath:instancePath+"/precision",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data0};vErrors = append(vErrors, [err9]);errors++;}if(typeof data0 == "number"){if(data0 > 2 || isNaN(data0)){const err10 = {instancePath:instancePath+"/precision",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data0};vErrors = append(vErrors, [err10]);errors++;}if(data0 < -2 || isNaN(data0)){const err11 = {instancePath:instancePath+"/precision",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data0};vErrors = append(vErrors, [err11]);errors++;}}}if(data.recall !== undefined){let data1 = data.recall;if((!(typeof data1 == "number")) && (data1 !== null)){const err12 = {instancePath:instancePath+"/recall",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data1};vErrors = append(vErrors, [err12]);errors++;}if(typeof data1 == "number"){if(data1 > 2 || isNaN(data1)){const err13 = {instancePath:instancePath+"/recall",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data1};vErrors = append(vErrors, [err13]);errors++;}if(data1 < -2 || isNaN(data1)){const err14 = {instancePath:instancePath+"/recall",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data1};vErrors = append(vErrors, [err14]);errors++;}}}if(data.f1 !== undefined){let data2 = data.f1;if((!(typeof data2 == "number")) && (data2 !== null)){const err15 = {instancePath:instancePath+"/f1",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data2};vErrors = append(vErrors, [err15]);errors++;}if(typeof data2 == "number"){if(data2 > 2 || isNaN(data2)){const err16 = {instancePath:instancePath+"/f1",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data2};vErrors = append(vErrors, [err16]);errors++;}if(data2 < -2 || isNaN(data2)){const err17 = {instancePath:instancePath+"/f1",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data2};vErrors = append(vErrors, [err17]);errors++;}}}if(data.staticRecall !== undefined){let data3 = data.staticRecall;if((!(typeof data3 == "number")) && (data3 !== null)){const err18 = {instancePath:instancePath+"/staticRecall",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data3};vErrors = append(vErrors, [err18]);errors++;}if(typeof data3 == "number"){if(data3 > 2 || isNaN(data3)){const err19 = {instancePath:instancePath+"/staticRecall",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data3};vErrors = append(vErrors, [err19]);errors++;}if(data3 < -2 || isNaN(data3)){const err20 = {instancePath:instancePath+"/staticRecall",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data3};vErrors = append(vErrors, [err20]);errors++;}}}if(data.stateAccuracy !== undefined){let data4 = data.stateAccuracy;if((!(typeof data4 == "number")) && (data4 !== null)){const err21 = {instancePath:instancePath+"/stateAccuracy",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data4};vErrors = append(vErrors, [err21]);errors++;}if(typeof data4 == "number"){if(data4 > 2 || isNaN(data4)){const err22 = {instancePath:instancePath+"/stateAccuracy",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data4};vErrors = append(vErrors, [err22]);errors++;}if(data4 < -2 || isNaN(data4)){const err23 = {instancePath:instancePath+"/stateAccuracy",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data4};vErrors = append(vErrors, [err23]);errors++;}}}if(data.bucketAccuracy !== undefined){let data5 = data.bucketAccuracy;if((!(typeof data5 == "number")) && (data5 !== null)){const err24 = {instancePath:instancePath+"/bucketAccuracy",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data5};vErrors = append(vErrors, [err24]);errors++;}if(typeof data5 == "number"){if(data5 > 2 || isNaN(data5)){const err25 = {instancePath:instancePath+"/bucketAccuracy",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data5};vErrors = append(vErrors, [err25]);errors++;}if(data5 < -2 || isNaN(data5)){const err26 = {instancePath:instancePath+"/bucketAccuracy",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data5};vErrors = append(vErrors, [err26]);errors++;}}}if(data.gateAccuracy !== undefined){let data6 = data.gateAccuracy;if((!(typeof data6 == "number")) && (data6 !== null)){const err27 = {instancePath:instancePath+"/gateAccuracy",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data6};vErrors = append(vErrors, [err27]);errors++;}if(typeof data6 == "number"){if(data6 > 2 || isNaN(data6)){const err28 = {instancePath:instancePath+"/gateAccuracy",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data6};vErrors = append(vErrors, [err28]);errors++;}if(data6 < -2 || isNaN(data6)){const err29 = {instancePath:instancePath+"/gateAccuracy",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data6};vErrors = append(vErrors, [err29]);errors++;}}}if(data.falseAllow !== undefined){let data7 = data.falseAllow;if((!(typeof data7 == "number")) && (data7 !== null)){const err30 = {instancePath:instancePath+"/falseAllow",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data7};vErrors = append(vErrors, [err30]);errors++;}if(typeof data7 == "number"){if(data7 > 2 || isNaN(data7)){const err31 = {instancePath:instancePath+"/falseAllow",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data7};vErrors = append(vErrors, [err31]);errors++;}if(data7 < -2 || isNaN(data7)){const err32 = {instancePath:instancePath+"/falseAllow",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data7};vErrors = append(vErrors, [err32]);errors++;}}}if(data.falseBlock !== undefined){let data8 = data.falseBlock;if((!(typeof data8 == "number")) && (data8 !== null)){const err33 = {instancePath:instancePath+"/falseBlock",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data8};vErrors = append(vErrors, [err33]);errors++;}if(typeof data8 == "number"){if(data8 > 2 || isNaN(data8)){const err34 = {instancePath:instancePath+"/falseBlock",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data8};vErrors = append(vErrors, [err34]);errors++;}if(data8 < -2 || isNaN(data8)){const err35 = {instancePath:instancePath+"/falseBlock",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data8};vErrors = append(vErrors, [err35]);errors++;}}}if(data.witnessRecall !== undefined){let data9 = data.witnessRecall;if((!(typeof data9 == "number")) && (data9 !== null)){const err36 = {instancePath:instancePath+"/witnessRecall",keyword:"type",params:{type: schema57.type},parentSchema:schema57,data:data9};vErrors = append(vErrors, [err36]);errors++;}if(typeof data9 == "number"){if(data9 > 2 || isNaN(data9)){const err37 = {instancePath:instancePath+"/witnessRecall",keyword:"maximum",params:{comparison: "<=", limit: 2},schema:2,parentSchema:schema57,data:data9};vErrors = append(vErrors, [err37]);errors++;}if(data9 < -2 || isNaN(data9)){const err38 = {instancePath:instancePath+"/witnessRecall",keyword:"minimum",params:{comparison: ">=", limit: -2},schema:-2,parentSchema:schema57,data:data9};vErrors = append(vErrors, [err38]);errors++;}}}}else {const err39 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema68,data};vErrors = append(vErrors, [err39]);errors++;}validate39.errors = vErrors;return errors === 0;}const schema79 = {"type":"object","required":["name","base","head"],"properties":{"name":{"type":"string"},"base":{"anyOf":[{"$ref":"#/definitions/metrics"},{"type":"null"}]},"head":{"$ref":"#/definitions/metrics"}}};function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "name"},parentSchema:schema79,data};vErrors = append(vErrors, [err0]);errors++;}if(data.base === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "base"},parentSchema:schema79,data};vErrors = append(vErrors, [err1]);errors++;}if(data.head === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "head"},parentSchema:schema79,data};vErrors = append(vErrors, [err2]);errors++;}if(data.name !== undefined){let data0 = data.name;if(typeof data0 !== "string"){const err3 = {instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},parentSchema:schema79.properties.name,data:data0};vErrors = append(vErrors, [err3]);errors++;}}if(data.base !== undefined){let data1 = data.base;const _errs4 = errors;let valid1 = false;const _errs5 = errors;if(!(validate36(data1, {instancePath:instancePath+"/base",parentData:data,parentDataProperty:"base",rootData}))){vErrors = append(vErrors, validate36.errors);errors = vErrors.length;}var _valid0 = _errs5 === errors;valid1 = valid1 || _valid0;if(!valid1){const _errs6 = errors;if(data1 !== null){const err4 = {instancePath:instancePath+"/base",keyword:"type",params:{type: "null"},schema:schema79.properties.base.anyOf[1].type,parentSchema:schema79.properties.base.anyOf[1],data:data1};vErrors = append(vErrors, [err4]);errors++;}var _valid0 = _errs6 === errors;valid1 = valid1 || _valid0;}if(!valid1){const err5 = {instancePath:instancePath+"/base",keyword:"anyOf",params:{},parentSchema:schema79.properties.base,data:data1};vErrors = append(vErrors, [err5]);errors++;}else {errors = _errs4;if(vErrors !== null){if(_errs4){vErrors.length = _errs4;}else {vErrors = null;}}}}if(data.head !== undefined){if(!(validate36(data.head, {instancePath:instancePath+"/head",parentData:data,parentDataProperty:"head",rootData}))){vErrors = append(vErrors, validate36.errors);errors = vErrors.length;}}}else {const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema79,data};vErrors = append(vErrors, [err6]);errors++;}validate43.errors = vErrors;return errors === 0;}const schema80 = {"type":"object","required":["code","severity","message","fix"],"properties":{"code":{"$ref":"#/definitions/problemCode"},"severity":{"enum":["error","warning"]},"message":{"description":"The cause. Lines after the first are verbatim detail, such as a path or a log.","type":"string"},"fix":{"type":"string"},"file":{"type":"string"},"line":{"type":"integer","minimum":1},"sampleId":{"type":"string"}}};const schema81 = {"enum":["cannot-run","false-allow","gate-mismatch","target-mismatch","uncertainty-mismatch","analyzer","threshold","draft","json-syntax","duplicate-key","schema","file-missing","sample-id-mismatch","duplicate-sample-id","nested-sample","duplicate-target","unknown-symbol","dangling-edge","label-inconsistent","category-mismatch","artifact-hash","unsafe-path","limit","roster","version-not-raised","signatures-missing","security-review-missing","opinions-missing","audit-will-fail","annotators-disagree","witness-lost","known-failure-stale","label-suspect","no-entry-point","unknown-key","no-runtime-evidence"]};function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.code === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "code"},parentSchema:schema80,data};vErrors = append(vErrors, [err0]);errors++;}if(data.severity === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "severity"},parentSchema:schema80,data};vErrors = append(vErrors, [err1]);errors++;}if(data.message === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "message"},parentSchema:schema80,data};vErrors = append(vErrors, [err2]);errors++;}if(data.fix === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "fix"},parentSchema:schema80,data};vErrors = append(vErrors, [err3]);errors++;}if(data.code !== undefined){let data0 = data.code;if(!((((((((((((((((((((((((((((((((((((data0 === "cannot-run") || (data0 === "false-allow")) || (data0 === "gate-mismatch")) || (data0 === "target-mismatch")) || (data0 === "uncertainty-mismatch")) || (data0 === "analyzer")) || (data0 === "threshold")) || (data0 === "draft")) || (data0 === "json-syntax")) || (data0 === "duplicate-key")) || (data0 === "schema")) || (data0 === "file-missing")) || (data0 === "sample-id-mismatch")) || (data0 === "duplicate-sample-id")) || (data0 === "nested-sample")) || (data0 === "duplicate-target")) || (data0 === "unknown-symbol")) || (data0 === "dangling-edge")) || (data0 === "label-inconsistent")) || (data0 === "category-mismatch")) || (data0 === "artifact-hash")) || (data0 === "unsafe-path")) || (data0 === "limit")) || (data0 === "roster")) || (data0 === "version-not-raised")) || (data0 === "signatures-missing")) || (data0 === "security-review-missing")) || (data0 === "opinions-missing")) || (data0 === "audit-will-fail")) || (data0 === "annotators-disagree")) || (data0 === "witness-lost")) || (data0 === "known-failure-stale")) || (data0 === "label-suspect")) || (data0 === "no-entry-point")) || (data0 === "unknown-key")) || (data0 === "no-runtime-evidence"))){const err4 = {instancePath:instancePath+"/code",keyword:"enum",params:{allowedValues: schema81.enum},parentSchema:schema81,data:data0};vErrors = append(vErrors, [err4]);errors++;}}if(data.severity !== undefined){let data1 = data.severity;if(!((data1 === "error") || (data1 === "warning"))){const err5 = {instancePath:instancePath+"/severity",keyword:"enum",params:{allowedValues: schema80.properties.severity.enum},parentSchema:schema80.properties.severity,data:data1};vErrors = append(vErrors, [err5]);errors++;}}if(data.message !== undefined){let data2 = data.message;if(typeof data2 !== "string"){const err6 = {instancePath:instancePath+"/message",keyword:"type",params:{type: "string"},parentSchema:schema80.properties.message,data:data2};vErrors = append(vErrors, [err6]);errors++;}}if(data.fix !== undefined){let data3 = data.fix;if(typeof data3 !== "string"){const err7 = {instancePath:instancePath+"/fix",keyword:"type",params:{type: "string"},parentSchema:schema80.properties.fix,data:data3};vErrors = append(vErrors, [err7]);errors++;}}if(data.file !== undefined){let data4 = data.file;if(typeof data4 !== "string"){const err8 = {instancePath:instancePath+"/file",keyword:"type",params:{type: "string"},parentSchema:schema80.properties.file,data:data4};vErrors = append(vErrors, [err8]);errors++;}}if(data.line !== undefined){let data5 = data.line;if(!((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5)))){const err9 = {instancePath:instancePath+"/line",keyword:"type",params:{type: "integer"},parentSchema:schema80.properties.line,data:data5};vErrors = append(vErrors, [err9]);errors++;}if(typeof data5 == "number"){if(data5 < 1 || isNaN(data5)){const err10 = {instancePath:instancePath+"/line",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema80.properties.line,data:data5};vErrors = append(vErrors, [err10]);errors++;}}}if(data.sampleId !== undefined){let data6 = data.sampleId;if(typeof data6 !== "string"){const err11 = {instancePath:instancePath+"/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema80.properties.sampleId,data:data6};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema80,data};vErrors = append(vErrors, [err12]);errors++;}validate48.errors = vErrors;return errors === 0;}const schema84 = {"type":"object","required":["sampleId","path","change","signers","targets","gates"],"properties":{"sampleId":{"type":"string"},"path":{"type":"string"},"change":{"enum":["added","modified","removed","unchanged"]},"signers":{"type":"array","items":{"type":"string"}},"analyzer":{"type":"string"},"targets":{"type":"array","items":{"$ref":"#/definitions/targetReport"}},"gates":{"type":"array","items":{"$ref":"#/definitions/gateReport"}},"withheld":{"description":"It waits for blind opinions, so its labels and answers are left out.","type":"boolean"},"leftOut":{"description":"What a verdict per vulnerability says nothing about. It is in no score.","type":"object","required":["targets","gateTests"],"properties":{"targets":{"type":"array","items":{"type":"string"}},"gateTests":{"type":"integer","minimum":0}}},"witnesses":{"$ref":"#/definitions/witnesses"},"uncertainty":{"type":"object","required":["expected","actual","holds","standing"],"properties":{"expected":{"$ref":"#/definitions/uncertainty"},"actual":{"$ref":"#/definitions/uncertainty"},"holds":{"type":"boolean"},"standing":{"$ref":"#/definitions/standing"}}}}};const schema97 = {"description":"The functions that ran, and how many of them the graph reaches.","type":"object","required":["ran","reached","missed"],"properties":{"ran":{"type":"integer","minimum":0},"reached":{"type":"integer","minimum":0},"missed":{"description":"Their ids, 1,000 at most.","type":"array","items":{"type":"string"}}}};const schema90 = {"description":"failing fails the check; older and known are warnings.","enum":["holds","failing","older","known"]};const schema85 = {"type":"object","required":["symbolId","expected","actual","holds","standing"],"properties":{"symbolId":{"type":"string"},"display":{"type":"string"},"expected":{"type":"object","required":["latticeState","reachable","bucket","confidence"],"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"reachable":{"type":["boolean","null"]},"bucket":{"$ref":"#/definitions/bucket"},"confidence":{"type":"number","minimum":0,"maximum":1},"pathLength":{"type":["integer","null"],"minimum":0},"path":{"type":["array","null"],"items":{"type":"string"}}}},"actual":{"type":"object","required":["latticeState","reachable","bucket","confidence","pathLength","path"],"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"reachable":{"type":["boolean","null"]},"bucket":{"$ref":"#/definitions/bucket"},"confidence":{"type":["number","null"],"minimum":0,"maximum":1},"pathLength":{"type":["integer","null"],"minimum":0},"path":{"type":["array","null"],"items":{"type":"string"}}}},"holds":{"type":"boolean"},"standing":{"$ref":"#/definitions/standing"},"ownAnswer":{"description":"What an external analyzer said before runtime facts were joined. F1 counts this.","type":["boolean","null"]},"pathChange":{"$ref":"#/definitions/pathChange"}}};const schema86 = {"enum":["U","SR","SU","RO","RU","CR","CU","X"]};const schema87 = {"enum":["entrypoint","direct","runtime","unknown","unreachable"]};const schema91 = {"type":"object","required":["kind","path"],"properties":{"kind":{"enum":["lost","gained"]},"path":{"description":"Readable names along base's path (lost) or head's (gained).","type":"array","minItems":1,"items":{"type":"string"}},"missingAt":{"description":"The index of the first node of a lost path that head does not reach.","type":"integer","minimum":0}}};function validate51(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.symbolId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "symbolId"},parentSchema:schema85,data};vErrors = append(vErrors, [err0]);errors++;}if(data.expected === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "expected"},parentSchema:schema85,data};vErrors = append(vErrors, [err1]);errors++;}if(data.actual === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "actual"},parentSchema:schema85,data};vErrors = append(vErrors, [err2]);errors++;}if(data.holds === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "holds"},parentSchema:schema85,data};vErrors = append(vErrors, [err3]);errors++;}if(data.standing === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "standing"},parentSchema:schema85,data};vErrors = append(vErrors, [err4]);errors++;}if(data.symbolId !== undefined){let data0 = data.symbolId;if(typeof data0 !== "string"){const err5 = {instancePath:instancePath+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema85.properties.symbolId,data:data0};vErrors = append(vErrors, [err5]);errors++;}}if(data.display !== undefined){let data1 = data.display;if(typeof data1 !== "string"){const err6 = {instancePath:instancePath+"/display",keyword:"type",params:{type: "string"},parentSchema:schema85.properties.display,data:data1};vErrors = append(vErrors, [err6]);errors++;}}if(data.expected !== undefined){let data2 = data.expected;if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.latticeState === undefined){const err7 = {instancePath:instancePath+"/expected",keyword:"required",params:{missingProperty: "latticeState"},parentSchema:schema85.properties.expected,data:data2};vErrors = append(vErrors, [err7]);errors++;}if(data2.reachable === undefined){const err8 = {instancePath:instancePath+"/expected",keyword:"required",params:{missingProperty: "reachable"},parentSchema:schema85.properties.expected,data:data2};vErrors = append(vErrors, [err8]);errors++;}if(data2.bucket === undefined){const err9 = {instancePath:instancePath+"/expected",keyword:"required",params:{missingProperty: "bucket"},parentSchema:schema85.properties.expected,data:data2};vErrors = append(vErrors, [err9]);errors++;}if(data2.confidence === undefined){const err10 = {instancePath:instancePath+"/expected",keyword:"required",params:{missingProperty: "confidence"},parentSchema:schema85.properties.expected,data:data2};vErrors = append(vErrors, [err10]);errors++;}if(data2.latticeState !== undefined){let data3 = data2.latticeState;if(!((((((((data3 === "U") || (data3 === "SR")) || (data3 === "SU")) || (data3 === "RO")) || (data3 === "RU")) || (data3 === "CR")) || (data3 === "CU")) || (data3 === "X"))){const err11 = {instancePath:instancePath+"/expected/latticeState",keyword:"enum",params:{allowedValues: schema86.enum},parentSchema:schema86,data:data3};vErrors = append(vErrors, [err11]);errors++;}}if(data2.reachable !== undefined){let data4 = data2.reachable;if((typeof data4 !== "boolean") && (data4 !== null)){const err12 = {instancePath:instancePath+"/expected/reachable",keyword:"type",params:{type: schema85.properties.expected.properties.reachable.type},parentSchema:schema85.properties.expected.properties.reachable,data:data4};vErrors = append(vErrors, [err12]);errors++;}}if(data2.bucket !== undefined){let data5 = data2.bucket;if(!(((((data5 === "entrypoint") || (data5 === "direct")) || (data5 === "runtime")) || (data5 === "unknown")) || (data5 === "unreachable"))){const err13 = {instancePath:instancePath+"/expected/bucket",keyword:"enum",params:{allowedValues: schema87.enum},parentSchema:schema87,data:data5};vErrors = append(vErrors, [err13]);errors++;}}if(data2.confidence !== undefined){let data6 = data2.confidence;if(typeof data6 == "number"){if(data6 > 1 || isNaN(data6)){const err14 = {instancePath:instancePath+"/expected/confidence",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema85.properties.expected.properties.confidence,data:data6};vErrors = append(vErrors, [err14]);errors++;}if(data6 < 0 || isNaN(data6)){const err15 = {instancePath:instancePath+"/expected/confidence",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema85.properties.expected.properties.confidence,data:data6};vErrors = append(vErrors, [err15]);errors++;}}else {const err16 = {instancePath:instancePath+"/expected/confidence",keyword:"type",params:{type: "number"},parentSchema:schema85.properties.expected.properties.confidence,data:data6};vErrors = append(vErrors, [err16]);errors++;}}if(data2.pathLength !== undefined){let data7 = data2.pathLength;if((!((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7)))) && (data7 !== null)){const err17 = {instancePath:instancePath+"/expected/pathLength",keyword:"type",params:{type: schema85.properties.expected.properties.pathLength.type},parentSchema:schema85.properties.expected.properties.pathLength,data:data7};vErrors = append(vErrors, [err17]);errors++;}if(typeof data7 == "number"){if(data7 < 0 || isNaN(data7)){const err18 = {instancePath:instancePath+"/expected/pathLength",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema85.properties.expected.properties.pathLength,data:data7};vErrors = append(vErrors, [err18]);errors++;}}}if(data2.path !== undefined){let data8 = data2.path;if((!(Array.isArray(data8))) && (data8 !== null)){const err19 = {instancePath:instancePath+"/expected/path",keyword:"type",params:{type: schema85.properties.expected.properties.path.type},parentSchema:schema85.properties.expected.properties.path,data:data8};vErrors = append(vErrors, [err19]);errors++;}if(Array.isArray(data8)){const len0 = data8.length;for(let i0=0; i0<len0; i0++){let data9 = data8[i0];if(typeof data9 !== "string"){const err20 = {instancePath:instancePath+"/expected/path/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema85.properties.expected.properties.path.items,data:data9};vErrors = append(vErrors, [err20]);errors++;}}}}}else {const err21 = {instancePath:instancePath+"/expected",keyword:"type",params:{type: "object"},parentSchema:schema85.properties.expected,data:data2};vErrors = append(vErrors, [err21]);errors++;}}if(data.actual !== undefined){let data10 = data.actual;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.latticeState === undefined){const err22 = {instancePath:instancePath+"/actual",keyword:"required",params:{missingProperty: "latticeState"},parentSchema:schema85.properties.actual,data:data10};vErrors = append(vErrors, [err22]);errors++;}if(data10.reachable === undefined){const err23 = {instancePath:instancePath+"/actual",keyword:"required",params:{missingProperty: "reachable"},parentSchema:schema85.properties.actual,data:data10};vErrors = append(vErrors, [err23]);errors++;}if(data10.bucket === undefined){const err24 = {instancePath:instancePath+"/actual",keyword:"required",params:{missingProperty: "bucket"},parentSchema:schema85.properties.actual,data:data10};vErrors = append(vErrors, [err24]);errors++;}if(data10.confidence === undefined){const err25 = {instancePath:instancePath+"/actual",keyword:"required",params:{missingProperty: "confidence"},parentSchema:schema85.properties.actual,data:data10};vErrors = append(vErrors, [err25]);errors++;}if(data10.pathLength === undefined){const err26 = {instancePath:instancePath+"/actual",keyword:"required",params:{missingProperty: "pathLength"},parentSchema:schema85.properties.actual,data:data10};vErrors = append(vErrors, [err26]);errors++;}if(data10.path === undefined){const err27 = {instancePath:instancePath+"/actual",keyword:"required",params:{missingProperty: "path"},parentSchema:schema85.properties.actual,data:data10};vErrors = append(vErrors, [err27]);errors++;}if(data10.latticeState !== undefined){let data11 = data10.latticeState;if(!((((((((data11 === "U") || (data11 === "SR")) || (data11 === "SU")) || (data11 === "RO")) || (data11 === "RU")) || (data11 === "CR")) || (data11 === "CU")) || (data11 === "X"))){const err28 = {instancePath:instancePath+"/actual/latticeState",keyword:"enum",params:{allowedValues: schema86.enum},parentSchema:schema86,data:data11};vErrors = append(vErrors, [err28]);errors++;}}if(data10.reachable !== undefined){let data12 = data10.reachable;if((typeof data12 !== "boolean") && (data12 !== null)){const err29 = {instancePath:instancePath+"/actual/reachable",keyword:"type",params:{type: schema85.properties.actual.properties.reachable.type},parentSchema:schema85.properties.actual.properties.reachable,data:data12};vErrors = append(vErrors, [err29]);errors++;}}if(data10.bucket !== undefined){let data13 = data10.bucket;if(!(((((data13 === "entrypoint") || (data13 === "direct")) || (data13 === "runtime")) || (data13 === "unknown")) || (data13 === "unreachable"))){const err30 = {instancePath:instancePath+"/actual/bucket",keyword:"enum",params:{allowedValues: schema87.enum},parentSchema:schema87,data:data13};vErrors = append(vErrors, [err30]);errors++;}}if(data10.confidence !== undefined){let data14 = data10.confidence;if((!(typeof data14 == "number")) && (data14 !== null)){const err31 = {instancePath:instancePath+"/actual/confidence",keyword:"type",params:{type: schema85.properties.actual.properties.confidence.type},parentSchema:schema85.properties.actual.properties.confidence,data:data14};vErrors = append(vErrors, [err31]);errors++;}if(typeof data14 == "number"){if(data14 > 1 || isNaN(data14)){const err32 = {instancePath:instancePath+"/actual/confidence",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema85.properties.actual.properties.confidence,data:data14};vErrors = append(vErrors, [err32]);errors++;}if(data14 < 0 || isNaN(data14)){const err33 = {instancePath:instancePath+"/actual/confidence",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema85.properties.actual.properties.confidence,data:data14};vErrors = append(vErrors, [err33]);errors++;}}}if(data10.pathLength !== undefined){let data15 = data10.pathLength;if((!((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15)))) && (data15 !== null)){const err34 = {instancePath:instancePath+"/actual/pathLength",keyword:"type",params:{type: schema85.properties.actual.properties.pathLength.type},parentSchema:schema85.properties.actual.properties.pathLength,data:data15};vErrors = append(vErrors, [err34]);errors++;}if(typeof data15 == "number"){if(data15 < 0 || isNaN(data15)){const err35 = {instancePath:instancePath+"/actual/pathLength",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema85.properties.actual.properties.pathLength,data:data15};vErrors = append(vErrors, [err35]);errors++;}}}if(data10.path !== undefined){let data16 = data10.path;if((!(Array.isArray(data16))) && (data16 !== null)){const err36 = {instancePath:instancePath+"/actual/path",keyword:"type",params:{type: schema85.properties.actual.properties.path.type},parentSchema:schema85.properties.actual.properties.path,data:data16};vErrors = append(vErrors, [err36]);errors++;}if(Array.isArray(data16)){const len1 = data16.length;for(let i1=0; i1<len1; i1++){let data17 = data16[i1];if(typeof data17 !== "string"){const err37 = {instancePath:instancePath+"/actual/path/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema85.properties.actual.properties.path.items,data:data17};vErrors = append(vErrors, [err37]);errors++;}}}}}else {const err38 = {instancePath:instancePath+"/actual",keyword:"type",params:{type: "object"},parentSchema:schema85.properties.actual,data:data10};vErrors = append(vErrors, [err38]);errors++;}}if(data.holds !== undefined){let data18 = data.holds;if(typeof data18 !== "boolean"){const err39 = {instancePath:instancePath+"/holds",keyword:"type",params:{type: "boolean"},parentSchema:schema85.properties.holds,data:data18};vErrors = append(vErrors, [err39]);errors++;}}if(data.standing !== undefined){let data19 = data.standing;if(!((((data19 === "holds") || (data19 === "failing")) || (data19 === "older")) || (data19 === "known"))){const err40 = {instancePath:instancePath+"/standing",keyword:"enum",params:{allowedValues: schema90.enum},parentSchema:schema90,data:data19};vErrors = append(vErrors, [err40]);errors++;}}if(data.ownAnswer !== undefined){let data20 = data.ownAnswer;if((typeof data20 !== "boolean") && (data20 !== null)){const err41 = {instancePath:instancePath+"/ownAnswer",keyword:"type",params:{type: schema85.properties.ownAnswer.type},parentSchema:schema85.properties.ownAnswer,data:data20};vErrors = append(vErrors, [err41]);errors++;}}if(data.pathChange !== undefined){let data21 = data.pathChange;if(data21 && typeof data21 == "object" && !Array.isArray(data21)){if(data21.kind === undefined){const err42 = {instancePath:instancePath+"/pathChange",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema91,data:data21};vErrors = append(vErrors, [err42]);errors++;}if(data21.path === undefined){const err43 = {instancePath:instancePath+"/pathChange",keyword:"required",params:{missingProperty: "path"},parentSchema:schema91,data:data21};vErrors = append(vErrors, [err43]);errors++;}if(data21.kind !== undefined){let data22 = data21.kind;if(!((data22 === "lost") || (data22 === "gained"))){const err44 = {instancePath:instancePath+"/pathChange/kind",keyword:"enum",params:{allowedValues: schema91.properties.kind.enum},parentSchema:schema91.properties.kind,data:data22};vErrors = append(vErrors, [err44]);errors++;}}if(data21.path !== undefined){let data23 = data21.path;if(Array.isArray(data23)){if(data23.length < 1){const err45 = {instancePath:instancePath+"/pathChange/path",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema91.properties.path,data:data23};vErrors = append(vErrors, [err45]);errors++;}const len2 = data23.length;for(let i2=0; i2<len2; i2++){let data24 = data23[i2];if(typeof data24 !== "string"){const err46 = {instancePath:instancePath+"/pathChange/path/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema91.properties.path.items,data:data24};vErrors = append(vErrors, [err46]);errors++;}}}else {const err47 = {instancePath:instancePath+"/pathChange/path",keyword:"type",params:{type: "array"},parentSchema:schema91.properties.path,data:data23};vErrors = append(vErrors, [err47]);errors++;}}if(data21.missingAt !== undefined){let data25 = data21.missingAt;if(!((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25)))){const err48 = {instancePath:instancePath+"/pathChange/missingAt",keyword:"type",params:{type: "integer"},parentSchema:schema91.properties.missingAt,data:data25};vErrors = append(vErrors, [err48]);errors++;}if(typeof data25 == "number"){if(data25 < 0 || isNaN(data25)){const err49 = {instancePath:instancePath+"/pathChange/missingAt",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema91.properties.missingAt,data:data25};vErrors = append(vErrors, [err49]);errors++;}}}}else {const err50 = {instancePath:instancePath+"/pathChange",keyword:"type",params:{type: "object"},parentSchema:schema91,data:data21};vErrors = append(vErrors, [err50]);errors++;}}}else {const err51 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema85,data};vErrors = append(vErrors, [err51]);errors++;}validate51.errors = vErrors;return errors === 0;}const schema92 = {"type":"object","required":["vulnId","targetSymbol","requestedStatus","expectedDecision","actualDecision","holds","standing"],"properties":{"vulnId":{"type":"string"},"targetSymbol":{"type":"string"},"requestedStatus":{"$ref":"#/definitions/vexStatus"},"expectedDecision":{"$ref":"#/definitions/decision"},"actualDecision":{"$ref":"#/definitions/decision"},"expectedBlockedBy":{"type":"string"},"blockedBy":{"type":"string"},"expectedReason":{"type":"string"},"reason":{"type":"string"},"holds":{"type":"boolean"},"standing":{"$ref":"#/definitions/standing"}}};const schema93 = {"enum":["affected","not_affected","under_investigation","fixed"]};const schema94 = {"enum":["allow","warn","block"]};function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.vulnId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "vulnId"},parentSchema:schema92,data};vErrors = append(vErrors, [err0]);errors++;}if(data.targetSymbol === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "targetSymbol"},parentSchema:schema92,data};vErrors = append(vErrors, [err1]);errors++;}if(data.requestedStatus === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "requestedStatus"},parentSchema:schema92,data};vErrors = append(vErrors, [err2]);errors++;}if(data.expectedDecision === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "expectedDecision"},parentSchema:schema92,data};vErrors = append(vErrors, [err3]);errors++;}if(data.actualDecision === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "actualDecision"},parentSchema:schema92,data};vErrors = append(vErrors, [err4]);errors++;}if(data.holds === undefined){const err5 = {instancePath,keyword:"required",params:{missingProperty: "holds"},parentSchema:schema92,data};vErrors = append(vErrors, [err5]);errors++;}if(data.standing === undefined){const err6 = {instancePath,keyword:"required",params:{missingProperty: "standing"},parentSchema:schema92,data};vErrors = append(vErrors, [err6]);errors++;}if(data.vulnId !== undefined){let data0 = data.vulnId;if(typeof data0 !== "string"){const err7 = {instancePath:instancePath+"/vulnId",keyword:"type",params:{type: "string"},parentSchema:schema92.properties.vulnId,data:data0};vErrors = append(vErrors, [err7]);errors++;}}if(data.targetSymbol !== undefined){let data1 = data.targetSymbol;if(typeof data1 !== "string"){const err8 = {instancePath:instancePath+"/targetSymbol",keyword:"type",params:{type: "string"},parentSchema:schema92.properties.targetSymbol,data:data1};vErrors = append(vErrors, [err8]);errors++;}}if(data.requestedStatus !== undefined){let data2 = data.requestedStatus;if(!((((data2 === "affected") || (data2 === "not_affected")) || (data2 === "under_investigation")) || (data2 === "fixed"))){const err9 = {instancePath:instancePath+"/requestedStatus",keyword:"enum",params:{allowedValues: schema93.enum},parentSchema:schema93,data:data2};vErrors = append(vErrors, [err9]);errors++;}}if(data.expectedDecision !== undefined){let data3 = data.expectedDecision;if(!(((data3 === "allow") || (data3 === "warn")) || (data3 === "block"))){const err10 = {instancePath:instancePath+"/expectedDecision",keyword:"enum",params:{allowedValues: schema94.enum},parentSchema:schema94,data:data3};vErrors = append(vErrors, [err10]);errors++;}}if(data.actualDecision !== undefined){let data4 = data.actualDecision;if(!(((data4 === "allow") || (data4 === "warn")) || (data4 === "block"))){const err11 = {instancePath:instancePath+"/actualDecision",keyword:"enum",params:{allowedValues: schema94.enum},parentSchema:schema94,data:data4};vErrors = append(vErrors, [err11]);errors++;}}if(data.expectedBlockedBy !== undefined){let data5 = data.expectedBlockedBy;if(typeof data5 !== "string"){const err12 = {instancePath:instancePath+"/expectedBlockedBy",keyword:"type",params:{type: "string"},parentSchema:schema92.properties.expectedBlockedBy,data:data5};vErrors = append(vErrors, [err12]);errors++;}}if(data.blockedBy !== undefined){let data6 = data.blockedBy;if(typeof data6 !== "string"){const err13 = {instancePath:instancePath+"/blockedBy",keyword:"type",params:{type: "string"},parentSchema:schema92.properties.blockedBy,data:data6};vErrors = append(vErrors, [err13]);errors++;}}if(data.expectedReason !== undefined){let data7 = data.expectedReason;if(typeof data7 !== "string"){const err14 = {instancePath:instancePath+"/expectedReason",keyword:"type",params:{type: "string"},parentSchema:schema92.properties.expectedReason,data:data7};vErrors = append(vErrors, [err14]);errors++;}}if(data.reason !== undefined){let data8 = data.reason;if(typeof data8 !== "string"){const err15 = {instancePath:instancePath+"/reason",keyword:"type",params:{type: "string"},parentSchema:schema92.properties.reason,data:data8};vErrors = append(vErrors, [err15]);errors++;}}if(data.holds !== undefined){let data9 = data.holds;if(typeof data9 !== "boolean"){const err16 = {instancePath:instancePath+"/holds",keyword:"type",params:{type: "boolean"},parentSchema:schema92.properties.holds,data:data9};vErrors = append(vErrors, [err16]);errors++;}}if(data.standing !== undefined){let data10 = data.standing;if(!((((data10 === "holds") || (data10 === "failing")) || (data10 === "older")) || (data10 === "known"))){const err17 = {instancePath:instancePath+"/standing",keyword:"enum",params:{allowedValues: schema90.enum},parentSchema:schema90,data:data10};vErrors = append(vErrors, [err17]);errors++;}}}else {const err18 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema92,data};vErrors = append(vErrors, [err18]);errors++;}validate53.errors = vErrors;return errors === 0;}const schema98 = {"type":"object","required":["aggregateTier","riskScore"],"properties":{"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}};const schema99 = {"enum":["T1","T2","T3","T4"]};function validate55(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.aggregateTier === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "aggregateTier"},parentSchema:schema98,data};vErrors = append(vErrors, [err0]);errors++;}if(data.riskScore === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "riskScore"},parentSchema:schema98,data};vErrors = append(vErrors, [err1]);errors++;}if(data.aggregateTier !== undefined){let data0 = data.aggregateTier;if(!((((data0 === "T1") || (data0 === "T2")) || (data0 === "T3")) || (data0 === "T4"))){const err2 = {instancePath:instancePath+"/aggregateTier",keyword:"enum",params:{allowedValues: schema99.enum},parentSchema:schema99,data:data0};vErrors = append(vErrors, [err2]);errors++;}}if(data.riskScore !== undefined){let data1 = data.riskScore;if(typeof data1 == "number"){if(data1 > 1 || isNaN(data1)){const err3 = {instancePath:instancePath+"/riskScore",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema98.properties.riskScore,data:data1};vErrors = append(vErrors, [err3]);errors++;}if(data1 < 0 || isNaN(data1)){const err4 = {instancePath:instancePath+"/riskScore",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema98.properties.riskScore,data:data1};vErrors = append(vErrors, [err4]);errors++;}}else {const err5 = {instancePath:instancePath+"/riskScore",keyword:"type",params:{type: "number"},parentSchema:schema98.properties.riskScore,data:data1};vErrors = append(vErrors, [err5]);errors++;}}}else {const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema98,data};vErrors = append(vErrors, [err6]);errors++;}validate55.errors = vErrors;return errors === 0;}function validate50(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.sampleId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "sampleId"},parentSchema:schema84,data};vErrors = append(vErrors, [err0]);errors++;}if(data.path === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "path"},parentSchema:schema84,data};vErrors = append(vErrors, [err1]);errors++;}if(data.change === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "change"},parentSchema:schema84,data};vErrors = append(vErrors, [err2]);errors++;}if(data.signers === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "signers"},parentSchema:schema84,data};vErrors = append(vErrors, [err3]);errors++;}if(data.targets === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "targets"},parentSchema:schema84,data};vErrors = append(vErrors, [err4]);errors++;}if(data.gates === undefined){const err5 = {instancePath,keyword:"required",params:{missingProperty: "gates"},parentSchema:schema84,data};vErrors = append(vErrors, [err5]);errors++;}if(data.sampleId !== undefined){let data0 = data.sampleId;if(typeof data0 !== "string"){const err6 = {instancePath:instancePath+"/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema84.properties.sampleId,data:data0};vErrors = append(vErrors, [err6]);errors++;}}if(data.path !== undefined){let data1 = data.path;if(typeof data1 !== "string"){const err7 = {instancePath:instancePath+"/path",keyword:"type",params:{type: "string"},parentSchema:schema84.properties.path,data:data1};vErrors = append(vErrors, [err7]);errors++;}}if(data.change !== undefined){let data2 = data.change;if(!((((data2 === "added") || (data2 === "modified")) || (data2 === "removed")) || (data2 === "unchanged"))){const err8 = {instancePath:instancePath+"/change",keyword:"enum",params:{allowedValues: schema84.properties.change.enum},parentSchema:schema84.properties.change,data:data2};vErrors = append(vErrors, [err8]);errors++;}}if(data.signers !== undefined){let data3 = data.signers;if(Array.isArray(data3)){const len0 = data3.length;for(let i0=0; i0<len0; i0++){let data4 = data3[i0];if(typeof data4 !== "string"){const err9 = {instancePath:instancePath+"/signers/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema84.properties.signers.items,data:data4};vErrors = append(vErrors, [err9]);errors++;}}}else {const err10 = {instancePath:instancePath+"/signers",keyword:"type",params:{type: "array"},parentSchema:schema84.properties.signers,data:data3};vErrors = append(vErrors, [err10]);errors++;}}if(data.analyzer !== undefined){let data5 = data.analyzer;if(typeof data5 !== "string"){const err11 = {instancePath:instancePath+"/analyzer",keyword:"type",params:{type: "string"},parentSchema:schema84.properties.analyzer,data:data5};vErrors = append(vErrors, [err11]);errors++;}}if(data.targets !== undefined){let data6 = data.targets;if(Array.isArray(data6)){const len1 = data6.length;for(let i1=0; i1<len1; i1++){if(!(validate51(data6[i1], {instancePath:instancePath+"/targets/" + i1,parentData:data6,parentDataProperty:i1,rootData}))){vErrors = append(vErrors, validate51.errors);errors = vErrors.length;}}}else {const err12 = {instancePath:instancePath+"/targets",keyword:"type",params:{type: "array"},parentSchema:schema84.properties.targets,data:data6};vErrors = append(vErrors, [err12]);errors++;}}if(data.gates !== undefined){let data8 = data.gates;if(Array.isArray(data8)){const len2 = data8.length;for(let i2=0; i2<len2; i2++){if(!(validate53(data8[i2], {instancePath:instancePath+"/gates/" + i2,parentData:data8,parentDataProperty:i2,rootData}))){vErrors = append(vErrors, validate53.errors);errors = vErrors.length;}}}else {const err13 = {instancePath:instancePath+"/gates",keyword:"type",params:{type: "array"},parentSchema:schema84.properties.gates,data:data8};vErrors = append(vErrors, [err13]);errors++;}}if(data.withheld !== undefined){let data10 = data.withheld;if(typeof data10 !== "boolean"){const err14 = {instancePath:instancePath+"/withheld",keyword:"type",params:{type: "boolean"},parentSchema:schema84.properties.withheld,data:data10};vErrors = append(vErrors, [err14]);errors++;}}if(data.leftOut !== undefined){let data11 = data.leftOut;if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.targets === undefined){const err15 = {instancePath:instancePath+"/leftOut",keyword:"required",params:{missingProperty: "targets"},parentSchema:schema84.properties.leftOut,data:data11};vErrors = append(vErrors, [err15]);errors++;}if(data11.gateTests === undefined){const err16 = {instancePath:instancePath+"/leftOut",keyword:"required",params:{missingProperty: "gateTests"},parentSchema:schema84.properties.leftOut,data:data11};vErrors = append(vErrors, [err16]);errors++;}if(data11.targets !== undefined){let data12 = data11.targets;if(Array.isArray(data12)){const len3 = data12.length;for(let i3=0; i3<len3; i3++){let data13 = data12[i3];if(typeof data13 !== "string"){const err17 = {instancePath:instancePath+"/leftOut/targets/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema84.properties.leftOut.properties.targets.items,data:data13};vErrors = append(vErrors, [err17]);errors++;}}}else {const err18 = {instancePath:instancePath+"/leftOut/targets",keyword:"type",params:{type: "array"},parentSchema:schema84.properties.leftOut.properties.targets,data:data12};vErrors = append(vErrors, [err18]);errors++;}}if(data11.gateTests !== undefined){let data14 = data11.gateTests;if(!((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14)))){const err19 = {instancePath:instancePath+"/leftOut/gateTests",keyword:"type",params:{type: "integer"},parentSchema:schema84.properties.leftOut.properties.gateTests,data:data14};vErrors = append(vErrors, [err19]);errors++;}if(typeof data14 == "number"){if(data14 < 0 || isNaN(data14)){const err20 = {instancePath:instancePath+"/leftOut/gateTests",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema84.properties.leftOut.properties.gateTests,data:data14};vErrors = append(vErrors, [err20]);errors++;}}}}else {const err21 = {instancePath:instancePath+"/leftOut",keyword:"type",params:{type: "object"},parentSchema:schema84.properties.leftOut,data:data11};vErrors = append(vErrors, [err21]);errors++;}}if(data.witnesses !== undefined){let data15 = data.witnesses;if(data15 && typeof data15 == "object" && !Array.isArray(data15)){if(data15.ran === undefined){const err22 = {instancePath:instancePath+"/witnesses",keyword:"required",params:{missingProperty: "ran"},parentSchema:schema97,data:data15};vErrors = append(vErrors, [err22]);errors++;}if(data15.reached === undefined){const err23 = {instancePath:instancePath+"/witnesses",keyword:"required",params:{missingProperty: "reached"},parentSchema:schema97,data:data15};vErrors = append(vErrors, [err23]);errors++;}if(data15.missed === undefined){const err24 = {instancePath:instancePath+"/witnesses",keyword:"required",params:{missingProperty: "missed"},parentSchema:schema97,data:data15};vErrors = append(vErrors, [err24]);errors++;}if(data15.ran !== undefined){let data16 = data15.ran;if(!((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16)))){const err25 = {instancePath:instancePath+"/witnesses/ran",keyword:"type",params:{type: "integer"},parentSchema:schema97.properties.ran,data:data16};vErrors = append(vErrors, [err25]);errors++;}if(typeof data16 == "number"){if(data16 < 0 || isNaN(data16)){const err26 = {instancePath:instancePath+"/witnesses/ran",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema97.properties.ran,data:data16};vErrors = append(vErrors, [err26]);errors++;}}}if(data15.reached !== undefined){let data17 = data15.reached;if(!((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17)))){const err27 = {instancePath:instancePath+"/witnesses/reached",keyword:"type",params:{type: "integer"},parentSchema:schema97.properties.reached,data:data17};vErrors = append(vErrors, [err27]);errors++;}if(typeof data17 == "number"){if(data17 < 0 || isNaN(data17)){const err28 = {instancePath:instancePath+"/witnesses/reached",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema97.properties.reached,data:data17};vErrors = append(vErrors, [err28]);errors++;}}}if(data15.missed !== undefined){let data18 = data15.missed;if(Array.isArray(data18)){const len4 = data18.length;for(let i4=0; i4<len4; i4++){let data19 = data18[i4];if(typeof data19 !== "string"){const err29 = {instancePath:instancePath+"/witnesses/missed/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema97.properties.missed.items,data:data19};vErrors = append(vErrors, [err29]);errors++;}}}else {const err30 = {instancePath:instancePath+"/witnesses/missed",keyword:"type",params:{type: "array"},parentSchema:schema97.properties.missed,data:data18};vErrors = append(vErrors, [err30]);errors++;}}}else {const err31 = {instancePath:instancePath+"/witnesses",keyword:"type",params:{type: "object"},parentSchema:schema97,data:data15};vErrors = append(vErrors, [err31]);errors++;}}if(data.uncertainty !== undefined){let data20 = data.uncertainty;if(data20 && typeof data20 == "object" && !Array.isArray(data20)){if(data20.expected === undefined){const err32 = {instancePath:instancePath+"/uncertainty",keyword:"required",params:{missingProperty: "expected"},parentSchema:schema84.properties.uncertainty,data:data20};vErrors = append(vErrors, [err32]);errors++;}if(data20.actual === undefined){const err33 = {instancePath:instancePath+"/uncertainty",keyword:"required",params:{missingProperty: "actual"},parentSchema:schema84.properties.uncertainty,data:data20};vErrors = append(vErrors, [err33]);errors++;}if(data20.holds === undefined){const err34 = {instancePath:instancePath+"/uncertainty",keyword:"required",params:{missingProperty: "holds"},parentSchema:schema84.properties.uncertainty,data:data20};vErrors = append(vErrors, [err34]);errors++;}if(data20.standing === undefined){const err35 = {instancePath:instancePath+"/uncertainty",keyword:"required",params:{missingProperty: "standing"},parentSchema:schema84.properties.uncertainty,data:data20};vErrors = append(vErrors, [err35]);errors++;}if(data20.expected !== undefined){if(!(validate55(data20.expected, {instancePath:instancePath+"/uncertainty/expected",parentData:data20,parentDataProperty:"expected",rootData}))){vErrors = append(vErrors, validate55.errors);errors = vErrors.length;}}if(data20.actual !== undefined){if(!(validate55(data20.actual, {instancePath:instancePath+"/uncertainty/actual",parentData:data20,parentDataProperty:"actual",rootData}))){vErrors = append(vErrors, validate55.errors);errors = vErrors.length;}}if(data20.holds !== undefined){let data23 = data20.holds;if(typeof data23 !== "boolean"){const err36 = {instancePath:instancePath+"/uncertainty/holds",keyword:"type",params:{type: "boolean"},parentSchema:schema84.properties.uncertainty.properties.holds,data:data23};vErrors = append(vErrors, [err36]);errors++;}}if(data20.standing !== undefined){let data24 = data20.standing;if(!((((data24 === "holds") || (data24 === "failing")) || (data24 === "older")) || (data24 === "known"))){const err37 = {instancePath:instancePath+"/uncertainty/standing",keyword:"enum",params:{allowedValues: schema90.enum},parentSchema:schema90,data:data24};vErrors = append(vErrors, [err37]);errors++;}}}else {const err38 = {instancePath:instancePath+"/uncertainty",keyword:"type",params:{type: "object"},parentSchema:schema84.properties.uncertainty,data:data20};vErrors = append(vErrors, [err38]);errors++;}}}else {const err39 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema84,data};vErrors = append(vErrors, [err39]);errors++;}validate50.errors = vErrors;return errors === 0;}function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema55,data};vErrors = append(vErrors, [err0]);errors++;}if(data.passed === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "passed"},parentSchema:schema55,data};vErrors = append(vErrors, [err1]);errors++;}if(data.scope === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "scope"},parentSchema:schema55,data};vErrors = append(vErrors, [err2]);errors++;}if(data.run === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "run"},parentSchema:schema55,data};vErrors = append(vErrors, [err3]);errors++;}if(data.dataset === undefined){const err4 = {instancePath,keyword:"required",params:{missingProperty: "dataset"},parentSchema:schema55,data};vErrors = append(vErrors, [err4]);errors++;}if(data.partial === undefined){const err5 = {instancePath,keyword:"required",params:{missingProperty: "partial"},parentSchema:schema55,data};vErrors = append(vErrors, [err5]);errors++;}if(data.analyzers === undefined){const err6 = {instancePath,keyword:"required",params:{missingProperty: "analyzers"},parentSchema:schema55,data};vErrors = append(vErrors, [err6]);errors++;}if(data.metrics === undefined){const err7 = {instancePath,keyword:"required",params:{missingProperty: "metrics"},parentSchema:schema55,data};vErrors = append(vErrors, [err7]);errors++;}if(data.problems === undefined){const err8 = {instancePath,keyword:"required",params:{missingProperty: "problems"},parentSchema:schema55,data};vErrors = append(vErrors, [err8]);errors++;}if(data.signaturesNeeded === undefined){const err9 = {instancePath,keyword:"required",params:{missingProperty: "signaturesNeeded"},parentSchema:schema55,data};vErrors = append(vErrors, [err9]);errors++;}if(data.newKnownFailures === undefined){const err10 = {instancePath,keyword:"required",params:{missingProperty: "newKnownFailures"},parentSchema:schema55,data};vErrors = append(vErrors, [err10]);errors++;}if(data.labelChanges === undefined){const err11 = {instancePath,keyword:"required",params:{missingProperty: "labelChanges"},parentSchema:schema55,data};vErrors = append(vErrors, [err11]);errors++;}if(data.samples === undefined){const err12 = {instancePath,keyword:"required",params:{missingProperty: "samples"},parentSchema:schema55,data};vErrors = append(vErrors, [err12]);errors++;}if(data.schema !== undefined){let data0 = data.schema;if("reach-groundtruth-report-v1" !== data0){const err13 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "reach-groundtruth-report-v1"},schema:"reach-groundtruth-report-v1",parentSchema:schema55.properties.schema,data:data0};vErrors = append(vErrors, [err13]);errors++;}}if(data.passed !== undefined){let data1 = data.passed;if(typeof data1 !== "boolean"){const err14 = {instancePath:instancePath+"/passed",keyword:"type",params:{type: "boolean"},parentSchema:schema55.properties.passed,data:data1};vErrors = append(vErrors, [err14]);errors++;}}if(data.scope !== undefined){let data2 = data.scope;if(!((data2 === "dataset") || (data2 === "affected"))){const err15 = {instancePath:instancePath+"/scope",keyword:"enum",params:{allowedValues: schema55.properties.scope.enum},parentSchema:schema55.properties.scope,data:data2};vErrors = append(vErrors, [err15]);errors++;}}if(data.run !== undefined){let data3 = data.run;if(!((((data3 === "change") || (data3 === "audit")) || (data3 === "unrelated")) || (data3 === "aborted"))){const err16 = {instancePath:instancePath+"/run",keyword:"enum",params:{allowedValues: schema55.properties.run.enum},parentSchema:schema55.properties.run,data:data3};vErrors = append(vErrors, [err16]);errors++;}}if(data.dataset !== undefined){let data4 = data.dataset;if(typeof data4 !== "string"){const err17 = {instancePath:instancePath+"/dataset",keyword:"type",params:{type: "string"},parentSchema:schema55.properties.dataset,data:data4};vErrors = append(vErrors, [err17]);errors++;}}if(data.partial !== undefined){let data5 = data.partial;if(typeof data5 !== "boolean"){const err18 = {instancePath:instancePath+"/partial",keyword:"type",params:{type: "boolean"},parentSchema:schema55.properties.partial,data:data5};vErrors = append(vErrors, [err18]);errors++;}}if(data.analyzers !== undefined){let data6 = data.analyzers;if(Array.isArray(data6)){const len0 = data6.length;for(let i0=0; i0<len0; i0++){let data7 = data6[i0];if(typeof data7 !== "string"){const err19 = {instancePath:instancePath+"/analyzers/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema55.properties.analyzers.items,data:data7};vErrors = append(vErrors, [err19]);errors++;}}}else {const err20 = {instancePath:instancePath+"/analyzers",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.analyzers,data:data6};vErrors = append(vErrors, [err20]);errors++;}}if(data.metrics !== undefined){let data8 = data.metrics;if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.base === undefined){const err21 = {instancePath:instancePath+"/metrics",keyword:"required",params:{missingProperty: "base"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err21]);errors++;}if(data8.head === undefined){const err22 = {instancePath:instancePath+"/metrics",keyword:"required",params:{missingProperty: "head"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err22]);errors++;}if(data8.delta === undefined){const err23 = {instancePath:instancePath+"/metrics",keyword:"required",params:{missingProperty: "delta"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err23]);errors++;}if(data8.deltaFromAnalyzer === undefined){const err24 = {instancePath:instancePath+"/metrics",keyword:"required",params:{missingProperty: "deltaFromAnalyzer"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err24]);errors++;}if(data8.deltaFromLabels === undefined){const err25 = {instancePath:instancePath+"/metrics",keyword:"required",params:{missingProperty: "deltaFromLabels"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err25]);errors++;}if(data8.byLanguage === undefined){const err26 = {instancePath:instancePath+"/metrics",keyword:"required",params:{missingProperty: "byLanguage"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err26]);errors++;}if(data8.byCategory === undefined){const err27 = {instancePath:instancePath+"/metrics",keyword:"required",params:{missingProperty: "byCategory"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err27]);errors++;}if(data8.base !== undefined){let data9 = data8.base;const _errs17 = errors;let valid4 = false;const _errs18 = errors;if(!(validate36(data9, {instancePath:instancePath+"/metrics/base",parentData:data8,parentDataProperty:"base",rootData}))){vErrors = append(vErrors, validate36.errors);errors = vErrors.length;}var _valid0 = _errs18 === errors;valid4 = valid4 || _valid0;if(!valid4){const _errs19 = errors;if(data9 !== null){const err28 = {instancePath:instancePath+"/metrics/base",keyword:"type",params:{type: "null"},schema:schema55.properties.metrics.properties.base.anyOf[1].type,parentSchema:schema55.properties.metrics.properties.base.anyOf[1],data:data9};vErrors = append(vErrors, [err28]);errors++;}var _valid0 = _errs19 === errors;valid4 = valid4 || _valid0;}if(!valid4){const err29 = {instancePath:instancePath+"/metrics/base",keyword:"anyOf",params:{},parentSchema:schema55.properties.metrics.properties.base,data:data9};vErrors = append(vErrors, [err29]);errors++;}else {errors = _errs17;if(vErrors !== null){if(_errs17){vErrors.length = _errs17;}else {vErrors = null;}}}}if(data8.head !== undefined){if(!(validate36(data8.head, {instancePath:instancePath+"/metrics/head",parentData:data8,parentDataProperty:"head",rootData}))){vErrors = append(vErrors, validate36.errors);errors = vErrors.length;}}if(data8.delta !== undefined){let data11 = data8.delta;const _errs23 = errors;let valid5 = false;const _errs24 = errors;if(!(validate39(data11, {instancePath:instancePath+"/metrics/delta",parentData:data8,parentDataProperty:"delta",rootData}))){vErrors = append(vErrors, validate39.errors);errors = vErrors.length;}var _valid1 = _errs24 === errors;valid5 = valid5 || _valid1;if(!valid5){const _errs25 = errors;if(data11 !== null){const err30 = {instancePath:instancePath+"/metrics/delta",keyword:"type",params:{type: "null"},schema:schema55.properties.metrics.properties.delta.anyOf[1].type,parentSchema:schema55.properties.metrics.properties.delta.anyOf[1],data:data11};vErrors = append(vErrors, [err30]);errors++;}var _valid1 = _errs25 === errors;valid5 = valid5 || _valid1;}if(!valid5){const err31 = {instancePath:instancePath+"/metrics/delta",keyword:"anyOf",params:{},parentSchema:schema55.properties.metrics.properties.delta,data:data11};vErrors = append(vErrors, [err31]);errors++;}else {errors = _errs23;if(vErrors !== null){if(_errs23){vErrors.length = _errs23;}else {vErrors = null;}}}}if(data8.deltaFromAnalyzer !== undefined){let data12 = data8.deltaFromAnalyzer;const _errs28 = errors;let valid6 = false;const _errs29 = errors;if(!(validate39(data12, {instancePath:instancePath+"/metrics/deltaFromAnalyzer",parentData:data8,parentDataProperty:"deltaFromAnalyzer",rootData}))){vErrors = append(vErrors, validate39.errors);errors = vErrors.length;}var _valid2 = _errs29 === errors;valid6 = valid6 || _valid2;if(!valid6){const _errs30 = errors;if(data12 !== null){const err32 = {instancePath:instancePath+"/metrics/deltaFromAnalyzer",keyword:"type",params:{type: "null"},schema:schema55.properties.metrics.properties.deltaFromAnalyzer.anyOf[1].type,parentSchema:schema55.properties.metrics.properties.deltaFromAnalyzer.anyOf[1],data:data12};vErrors = append(vErrors, [err32]);errors++;}var _valid2 = _errs30 === errors;valid6 = valid6 || _valid2;}if(!valid6){const err33 = {instancePath:instancePath+"/metrics/deltaFromAnalyzer",keyword:"anyOf",params:{},parentSchema:schema55.properties.metrics.properties.deltaFromAnalyzer,data:data12};vErrors = append(vErrors, [err33]);errors++;}else {errors = _errs28;if(vErrors !== null){if(_errs28){vErrors.length = _errs28;}else {vErrors = null;}}}}if(data8.deltaFromLabels !== undefined){let data13 = data8.deltaFromLabels;const _errs33 = errors;let valid7 = false;const _errs34 = errors;if(!(validate39(data13, {instancePath:instancePath+"/metrics/deltaFromLabels",parentData:data8,parentDataProperty:"deltaFromLabels",rootData}))){vErrors = append(vErrors, validate39.errors);errors = vErrors.length;}var _valid3 = _errs34 === errors;valid7 = valid7 || _valid3;if(!valid7){const _errs35 = errors;if(data13 !== null){const err34 = {instancePath:instancePath+"/metrics/deltaFromLabels",keyword:"type",params:{type: "null"},schema:schema55.properties.metrics.properties.deltaFromLabels.anyOf[1].type,parentSchema:schema55.properties.metrics.properties.deltaFromLabels.anyOf[1],data:data13};vErrors = append(vErrors, [err34]);errors++;}var _valid3 = _errs35 === errors;valid7 = valid7 || _valid3;}if(!valid7){const err35 = {instancePath:instancePath+"/metrics/deltaFromLabels",keyword:"anyOf",params:{},parentSchema:schema55.properties.metrics.properties.deltaFromLabels,data:data13};vErrors = append(vErrors, [err35]);errors++;}else {errors = _errs33;if(vErrors !== null){if(_errs33){vErrors.length = _errs33;}else {vErrors = null;}}}}if(data8.byLanguage !== undefined){let data14 = data8.byLanguage;if(Array.isArray(data14)){const len1 = data14.length;for(let i1=0; i1<len1; i1++){if(!(validate43(data14[i1], {instancePath:instancePath+"/metrics/byLanguage/" + i1,parentData:data14,parentDataProperty:i1,rootData}))){vErrors = append(vErrors, validate43.errors);errors = vErrors.length;}}}else {const err36 = {instancePath:instancePath+"/metrics/byLanguage",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.metrics.properties.byLanguage,data:data14};vErrors = append(vErrors, [err36]);errors++;}}if(data8.byCategory !== undefined){let data16 = data8.byCategory;if(Array.isArray(data16)){const len2 = data16.length;for(let i2=0; i2<len2; i2++){if(!(validate43(data16[i2], {instancePath:instancePath+"/metrics/byCategory/" + i2,parentData:data16,parentDataProperty:i2,rootData}))){vErrors = append(vErrors, validate43.errors);errors = vErrors.length;}}}else {const err37 = {instancePath:instancePath+"/metrics/byCategory",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.metrics.properties.byCategory,data:data16};vErrors = append(vErrors, [err37]);errors++;}}}else {const err38 = {instancePath:instancePath+"/metrics",keyword:"type",params:{type: "object"},parentSchema:schema55.properties.metrics,data:data8};vErrors = append(vErrors, [err38]);errors++;}}if(data.problems !== undefined){let data18 = data.problems;if(Array.isArray(data18)){const len3 = data18.length;for(let i3=0; i3<len3; i3++){if(!(validate48(data18[i3], {instancePath:instancePath+"/problems/" + i3,parentData:data18,parentDataProperty:i3,rootData}))){vErrors = append(vErrors, validate48.errors);errors = vErrors.length;}}}else {const err39 = {instancePath:instancePath+"/problems",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.problems,data:data18};vErrors = append(vErrors, [err39]);errors++;}}if(data.signaturesNeeded !== undefined){let data20 = data.signaturesNeeded;if(Array.isArray(data20)){const len4 = data20.length;for(let i4=0; i4<len4; i4++){let data21 = data20[i4];if(data21 && typeof data21 == "object" && !Array.isArray(data21)){if(data21.action === undefined){const err40 = {instancePath:instancePath+"/signaturesNeeded/" + i4,keyword:"required",params:{missingProperty: "action"},parentSchema:schema82,data:data21};vErrors = append(vErrors, [err40]);errors++;}if(data21.path === undefined){const err41 = {instancePath:instancePath+"/signaturesNeeded/" + i4,keyword:"required",params:{missingProperty: "path"},parentSchema:schema82,data:data21};vErrors = append(vErrors, [err41]);errors++;}if(data21.annotators === undefined){const err42 = {instancePath:instancePath+"/signaturesNeeded/" + i4,keyword:"required",params:{missingProperty: "annotators"},parentSchema:schema82,data:data21};vErrors = append(vErrors, [err42]);errors++;}if(data21.security === undefined){const err43 = {instancePath:instancePath+"/signaturesNeeded/" + i4,keyword:"required",params:{missingProperty: "security"},parentSchema:schema82,data:data21};vErrors = append(vErrors, [err43]);errors++;}if(data21.action !== undefined){let data22 = data21.action;if(!(((data22 === "approve") || (data22 === "remove")) || (data22 === "roster"))){const err44 = {instancePath:instancePath+"/signaturesNeeded/" + i4+"/action",keyword:"enum",params:{allowedValues: schema82.properties.action.enum},parentSchema:schema82.properties.action,data:data22};vErrors = append(vErrors, [err44]);errors++;}}if(data21.path !== undefined){let data23 = data21.path;if(typeof data23 !== "string"){const err45 = {instancePath:instancePath+"/signaturesNeeded/" + i4+"/path",keyword:"type",params:{type: "string"},parentSchema:schema82.properties.path,data:data23};vErrors = append(vErrors, [err45]);errors++;}}if(data21.annotators !== undefined){let data24 = data21.annotators;if(!((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24)))){const err46 = {instancePath:instancePath+"/signaturesNeeded/" + i4+"/annotators",keyword:"type",params:{type: "integer"},parentSchema:schema82.properties.annotators,data:data24};vErrors = append(vErrors, [err46]);errors++;}if(typeof data24 == "number"){if(data24 < 0 || isNaN(data24)){const err47 = {instancePath:instancePath+"/signaturesNeeded/" + i4+"/annotators",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema82.properties.annotators,data:data24};vErrors = append(vErrors, [err47]);errors++;}}}if(data21.security !== undefined){let data25 = data21.security;if(typeof data25 !== "boolean"){const err48 = {instancePath:instancePath+"/signaturesNeeded/" + i4+"/security",keyword:"type",params:{type: "boolean"},parentSchema:schema82.properties.security,data:data25};vErrors = append(vErrors, [err48]);errors++;}}}else {const err49 = {instancePath:instancePath+"/signaturesNeeded/" + i4,keyword:"type",params:{type: "object"},parentSchema:schema82,data:data21};vErrors = append(vErrors, [err49]);errors++;}}}else {const err50 = {instancePath:instancePath+"/signaturesNeeded",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.signaturesNeeded,data:data20};vErrors = append(vErrors, [err50]);errors++;}}if(data.newKnownFailures !== undefined){let data26 = data.newKnownFailures;if(Array.isArray(data26)){const len5 = data26.length;for(let i5=0; i5<len5; i5++){let data27 = data26[i5];if(data27 && typeof data27 == "object" && !Array.isArray(data27)){if(data27.sampleId === undefined){const err51 = {instancePath:instancePath+"/newKnownFailures/" + i5,keyword:"required",params:{missingProperty: "sampleId"},parentSchema:schema55.properties.newKnownFailures.items,data:data27};vErrors = append(vErrors, [err51]);errors++;}if(data27.expectation === undefined){const err52 = {instancePath:instancePath+"/newKnownFailures/" + i5,keyword:"required",params:{missingProperty: "expectation"},parentSchema:schema55.properties.newKnownFailures.items,data:data27};vErrors = append(vErrors, [err52]);errors++;}if(data27.actual === undefined){const err53 = {instancePath:instancePath+"/newKnownFailures/" + i5,keyword:"required",params:{missingProperty: "actual"},parentSchema:schema55.properties.newKnownFailures.items,data:data27};vErrors = append(vErrors, [err53]);errors++;}if(data27.reason === undefined){const err54 = {instancePath:instancePath+"/newKnownFailures/" + i5,keyword:"required",params:{missingProperty: "reason"},parentSchema:schema55.properties.newKnownFailures.items,data:data27};vErrors = append(vErrors, [err54]);errors++;}if(data27.falseAllow === undefined){const err55 = {instancePath:instancePath+"/newKnownFailures/" + i5,keyword:"required",params:{missingProperty: "falseAllow"},parentSchema:schema55.properties.newKnownFailures.items,data:data27};vErrors = append(vErrors, [err55]);errors++;}if(data27.sampleId !== undefined){let data28 = data27.sampleId;if(typeof data28 !== "string"){const err56 = {instancePath:instancePath+"/newKnownFailures/" + i5+"/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema55.properties.newKnownFailures.items.properties.sampleId,data:data28};vErrors = append(vErrors, [err56]);errors++;}}if(data27.expectation !== undefined){let data29 = data27.expectation;if(typeof data29 !== "string"){const err57 = {instancePath:instancePath+"/newKnownFailures/" + i5+"/expectation",keyword:"type",params:{type: "string"},parentSchema:schema55.properties.newKnownFailures.items.properties.expectation,data:data29};vErrors = append(vErrors, [err57]);errors++;}}if(data27.actual !== undefined){let data30 = data27.actual;if(typeof data30 !== "string"){const err58 = {instancePath:instancePath+"/newKnownFailures/" + i5+"/actual",keyword:"type",params:{type: "string"},parentSchema:schema55.properties.newKnownFailures.items.properties.actual,data:data30};vErrors = append(vErrors, [err58]);errors++;}}if(data27.reason !== undefined){let data31 = data27.reason;if(typeof data31 !== "string"){const err59 = {instancePath:instancePath+"/newKnownFailures/" + i5+"/reason",keyword:"type",params:{type: "string"},parentSchema:schema55.properties.newKnownFailures.items.properties.reason,data:data31};vErrors = append(vErrors, [err59]);errors++;}}if(data27.falseAllow !== undefined){let data32 = data27.falseAllow;if(typeof data32 !== "boolean"){const err60 = {instancePath:instancePath+"/newKnownFailures/" + i5+"/falseAllow",keyword:"type",params:{type: "boolean"},parentSchema:schema55.properties.newKnownFailures.items.properties.falseAllow,data:data32};vErrors = append(vErrors, [err60]);errors++;}}}else {const err61 = {instancePath:instancePath+"/newKnownFailures/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema55.properties.newKnownFailures.items,data:data27};vErrors = append(vErrors, [err61]);errors++;}}}else {const err62 = {instancePath:instancePath+"/newKnownFailures",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.newKnownFailures,data:data26};vErrors = append(vErrors, [err62]);errors++;}}if(data.labelChanges !== undefined){let data33 = data.labelChanges;if(Array.isArray(data33)){const len6 = data33.length;for(let i6=0; i6<len6; i6++){let data34 = data33[i6];if(data34 && typeof data34 == "object" && !Array.isArray(data34)){if(data34.sampleId === undefined){const err63 = {instancePath:instancePath+"/labelChanges/" + i6,keyword:"required",params:{missingProperty: "sampleId"},parentSchema:schema83,data:data34};vErrors = append(vErrors, [err63]);errors++;}if(data34.expectation === undefined){const err64 = {instancePath:instancePath+"/labelChanges/" + i6,keyword:"required",params:{missingProperty: "expectation"},parentSchema:schema83,data:data34};vErrors = append(vErrors, [err64]);errors++;}if(data34.before === undefined){const err65 = {instancePath:instancePath+"/labelChanges/" + i6,keyword:"required",params:{missingProperty: "before"},parentSchema:schema83,data:data34};vErrors = append(vErrors, [err65]);errors++;}if(data34.after === undefined){const err66 = {instancePath:instancePath+"/labelChanges/" + i6,keyword:"required",params:{missingProperty: "after"},parentSchema:schema83,data:data34};vErrors = append(vErrors, [err66]);errors++;}if(data34.signers === undefined){const err67 = {instancePath:instancePath+"/labelChanges/" + i6,keyword:"required",params:{missingProperty: "signers"},parentSchema:schema83,data:data34};vErrors = append(vErrors, [err67]);errors++;}if(data34.sampleId !== undefined){let data35 = data34.sampleId;if(typeof data35 !== "string"){const err68 = {instancePath:instancePath+"/labelChanges/" + i6+"/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema83.properties.sampleId,data:data35};vErrors = append(vErrors, [err68]);errors++;}}if(data34.expectation !== undefined){let data36 = data34.expectation;if(typeof data36 !== "string"){const err69 = {instancePath:instancePath+"/labelChanges/" + i6+"/expectation",keyword:"type",params:{type: "string"},parentSchema:schema83.properties.expectation,data:data36};vErrors = append(vErrors, [err69]);errors++;}}if(data34.before !== undefined){let data37 = data34.before;if((typeof data37 !== "string") && (data37 !== null)){const err70 = {instancePath:instancePath+"/labelChanges/" + i6+"/before",keyword:"type",params:{type: schema83.properties.before.type},parentSchema:schema83.properties.before,data:data37};vErrors = append(vErrors, [err70]);errors++;}}if(data34.after !== undefined){let data38 = data34.after;if((typeof data38 !== "string") && (data38 !== null)){const err71 = {instancePath:instancePath+"/labelChanges/" + i6+"/after",keyword:"type",params:{type: schema83.properties.after.type},parentSchema:schema83.properties.after,data:data38};vErrors = append(vErrors, [err71]);errors++;}}if(data34.signers !== undefined){let data39 = data34.signers;if(Array.isArray(data39)){const len7 = data39.length;for(let i7=0; i7<len7; i7++){let data40 = data39[i7];if(typeof data40 !== "string"){const err72 = {instancePath:instancePath+"/labelChanges/" + i6+"/signers/" + i7,keyword:"type",params:{type: "string"},parentSchema:schema83.properties.signers.items,data:data40};vErrors = append(vErrors, [err72]);errors++;}}}else {const err73 = {instancePath:instancePath+"/labelChanges/" + i6+"/signers",keyword:"type",params:{type: "array"},parentSchema:schema83.properties.signers,data:data39};vErrors = append(vErrors, [err73]);errors++;}}}else {const err74 = {instancePath:instancePath+"/labelChanges/" + i6,keyword:"type",params:{type: "object"},parentSchema:schema83,data:data34};vErrors = append(vErrors, [err74]);errors++;}}}else {const err75 = {instancePath:instancePath+"/labelChanges",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.labelChanges,data:data33};vErrors = append(vErrors, [err75]);errors++;}}if(data.samples !== undefined){let data41 = data.samples;if(Array.isArray(data41)){const len8 = data41.length;for(let i8=0; i8<len8; i8++){if(!(validate50(data41[i8], {instancePath:instancePath+"/samples/" + i8,parentData:data41,parentDataProperty:i8,rootData}))){vErrors = append(vErrors, validate50.errors);errors = vErrors.length;}}}else {const err76 = {instancePath:instancePath+"/samples",keyword:"type",params:{type: "array"},parentSchema:schema55.properties.samples,data:data41};vErrors = append(vErrors, [err76]);errors++;}}}else {const err77 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema55,data};vErrors = append(vErrors, [err77]);errors++;}validate35.errors = vErrors;return errors === 0;}
return module.exports;
},
"AnalyzerResult": function (append) {
const module = {};
"use strict";module.exports = validate59;module.exports.default = validate59;const schema101 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"AnalyzerResult","description":"What an external analyzer with the format \"result\" writes.","type":"object","required":["targets"],"properties":{"targets":{"type":"array","items":{"type":"object","required":["symbolId","reachable"],"properties":{"symbolId":{"type":"string"},"reachable":{"type":["boolean","null"]},"latticeState":{"$ref":"#/definitions/latticeState"},"bucket":{"$ref":"#/definitions/bucket"},"confidence":{"type":"number","minimum":0,"maximum":1},"path":{"type":["array","null"],"items":{"type":"string"}}}}},"gates":{"type":"array","items":{"type":"object","required":["vulnId","targetSymbol","requestedStatus","decision"],"properties":{"vulnId":{"type":"string"},"targetSymbol":{"type":"string"},"requestedStatus":{"$ref":"#/definitions/vexStatus"},"decision":{"$ref":"#/definitions/decision"},"blockedBy":{"type":"string"},"reason":{"type":"string"}}}},"uncertainty":{"type":"object","required":["aggregateTier","riskScore"],"properties":{"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}}},"definitions":{"latticeState":{"enum":["U","SR","SU","RO","RU","CR","CU","X"]},"bucket":{"enum":["entrypoint","direct","runtime","unknown","unreachable"]},"vexStatus":{"enum":["affected","not_affected","under_investigation","fixed"]},"decision":{"enum":["allow","warn","block"]},"tier":{"enum":["T1","T2","T3","T4"]}}};const schema102 = {"enum":["U","SR","SU","RO","RU","CR","CU","X"]};const schema103 = {"enum":["entrypoint","direct","runtime","unknown","unreachable"]};const schema104 = {"enum":["affected","not_affected","under_investigation","fixed"]};const schema105 = {"enum":["allow","warn","block"]};const schema106 = {"enum":["T1","T2","T3","T4"]};function validate59(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.targets === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "targets"},parentSchema:schema101,data};vErrors = append(vErrors, [err0]);errors++;}if(data.targets !== undefined){let data0 = data.targets;if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(data1 && typeof data1 == "object" && !Array.isArray(data1)){if(data1.symbolId === undefined){const err1 = {instancePath:instancePath+"/targets/" + i0,keyword:"required",params:{missingProperty: "symbolId"},parentSchema:schema101.properties.targets.items,data:data1};vErrors = append(vErrors, [err1]);errors++;}if(data1.reachable === undefined){const err2 = {instancePath:instancePath+"/targets/" + i0,keyword:"required",params:{missingProperty: "reachable"},parentSchema:schema101.properties.targets.items,data:data1};vErrors = append(vErrors, [err2]);errors++;}if(data1.symbolId !== undefined){let data2 = data1.symbolId;if(typeof data2 !== "string"){const err3 = {instancePath:instancePath+"/targets/" + i0+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema101.properties.targets.items.properties.symbolId,data:data2};vErrors = append(vErrors, [err3]);errors++;}}if(data1.reachable !== undefined){let data3 = data1.reachable;if((typeof data3 !== "boolean") && (data3 !== null)){const err4 = {instancePath:instancePath+"/targets/" + i0+"/reachable",keyword:"type",params:{type: schema101.properties.targets.items.properties.reachable.type},parentSchema:schema101.properties.targets.items.properties.reachable,data:data3};vErrors = append(vErrors, [err4]);errors++;}}if(data1.latticeState !== undefined){let data4 = data1.latticeState;if(!((((((((data4 === "U") || (data4 === "SR")) || (data4 === "SU")) || (data4 === "RO")) || (data4 === "RU")) || (data4 === "CR")) || (data4 === "CU")) || (data4 === "X"))){const err5 = {instancePath:instancePath+"/targets/" + i0+"/latticeState",keyword:"enum",params:{allowedValues: schema102.enum},parentSchema:schema102,data:data4};vErrors = append(vErrors, [err5]);errors++;}}if(data1.bucket !== undefined){let data5 = data1.bucket;if(!(((((data5 === "entrypoint") || (data5 === "direct")) || (data5 === "runtime")) || (data5 === "unknown")) || (data5 === "unreachable"))){const err6 = {instancePath:instancePath+"/targets/" + i0+"/bucket",keyword:"enum",params:{allowedValues: schema103.enum},parentSchema:schema103,data:data5};vErrors = append(vErrors, [err6]);errors++;}}if(data1.confidence !== undefined){let data6 = data1.confidence;if(typeof data6 == "number"){if(data6 > 1 || isNaN(data6)){const err7 = {instancePath:instancePath+"/targets/" + i0+"/confidence",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema101.properties.targets.items.properties.confidence,data:data6};vErrors = append(vErrors, [err7]);errors++;}if(data6 < 0 || isNaN(data6)){const err8 = {instancePath:instancePath+"/targets/" + i0+"/confidence",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema101.properties.targets.items.properties.confidence,data:data6};vErrors = append(vErrors, [err8]);errors++;}}else {const err9 = {instancePath:instancePath+"/targets/" + i0+"/confidence",keyword:"type",params:{type: "number"},parentSchema:schema101.properties.targets.items.properties.confidence,data:data6};vErrors = append(vErrors, [err9]);errors++;}}if(data1.path !== undefined){let data7 = data1.path;if((!(Array.isArray(data7))) && (data7 !== null)){const err10 = {instancePath:instancePath+"/targets/" + i0+"/path",keyword:"type",params:{type: schema101.properties.targets.items.properties.path.type},parentSchema:schema101.properties.targets.items.properties.path,data:data7};vErrors = append(vErrors, [err10]);errors++;}if(Array.isArray(data7)){const len1 = data7.length;for(let i1=0; i1<len1; i1++){let data8 = data7[i1];if(typeof data8 !== "string"){const err11 = {instancePath:instancePath+"/targets/" + i0+"/path/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema101.properties.targets.items.properties.path.items,data:data8};vErrors = append(vErrors, [err11]);errors++;}}}}}else {const err12 = {instancePath:instancePath+"/targets/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema101.properties.targets.items,data:data1};vErrors = append(vErrors, [err12]);errors++;}}}else {const err13 = {instancePath:instancePath+"/targets",keyword:"type",params:{type: "array"},parentSchema:schema101.properties.targets,data:data0};vErrors = append(vErrors, [err13]);errors++;}}if(data.gates !== undefined){let data9 = data.gates;if(Array.isArray(data9)){const len2 = data9.length;for(let i2=0; i2<len2; i2++){let data10 = data9[i2];if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.vulnId === undefined){const err14 = {instancePath:instancePath+"/gates/" + i2,keyword:"required",params:{missingProperty: "vulnId"},parentSchema:schema101.properties.gates.items,data:data10};vErrors = append(vErrors, [err14]);errors++;}if(data10.targetSymbol === undefined){const err15 = {instancePath:instancePath+"/gates/" + i2,keyword:"required",params:{missingProperty: "targetSymbol"},parentSchema:schema101.properties.gates.items,data:data10};vErrors = append(vErrors, [err15]);errors++;}if(data10.requestedStatus === undefined){const err16 = {instancePath:instancePath+"/gates/" + i2,keyword:"required",params:{missingProperty: "requestedStatus"},parentSchema:schema101.properties.gates.items,data:data10};vErrors = append(vErrors, [err16]);errors++;}if(data10.decision === undefined){const err17 = {instancePath:instancePath+"/gates/" + i2,keyword:"required",params:{missingProperty: "decision"},parentSchema:schema101.properties.gates.items,data:data10};vErrors = append(vErrors, [err17]);errors++;}if(data10.vulnId !== undefined){let data11 = data10.vulnId;if(typeof data11 !== "string"){const err18 = {instancePath:instancePath+"/gates/" + i2+"/vulnId",keyword:"type",params:{type: "string"},parentSchema:schema101.properties.gates.items.properties.vulnId,data:data11};vErrors = append(vErrors, [err18]);errors++;}}if(data10.targetSymbol !== undefined){let data12 = data10.targetSymbol;if(typeof data12 !== "string"){const err19 = {instancePath:instancePath+"/gates/" + i2+"/targetSymbol",keyword:"type",params:{type: "string"},parentSchema:schema101.properties.gates.items.properties.targetSymbol,data:data12};vErrors = append(vErrors, [err19]);errors++;}}if(data10.requestedStatus !== undefined){let data13 = data10.requestedStatus;if(!((((data13 === "affected") || (data13 === "not_affected")) || (data13 === "under_investigation")) || (data13 === "fixed"))){const err20 = {instancePath:instancePath+"/gates/" + i2+"/requestedStatus",keyword:"enum",params:{allowedValues: schema104.enum},parentSchema:schema104,data:data13};vErrors = append(vErrors, [err20]);errors++;}}if(data10.decision !== undefined){let data14 = data10.decision;if(!(((data14 === "allow") || (data14 === "warn")) || (data14 === "block"))){const err21 = {instancePath:instancePath+"/gates/" + i2+"/decision",keyword:"enum",params:{allowedValues: schema105.enum},parentSchema:schema105,data:data14};vErrors = append(vErrors, [err21]);errors++;}}if(data10.blockedBy !== undefined){let data15 = data10.blockedBy;if(typeof data15 !== "string"){const err22 = {instancePath:instancePath+"/gates/" + i2+"/blockedBy",keyword:"type",params:{type: "string"},parentSchema:schema101.properties.gates.items.properties.blockedBy,data:data15};vErrors = append(vErrors, [err22]);errors++;}}if(data10.reason !== undefined){let data16 = data10.reason;if(typeof data16 !== "string"){const err23 = {instancePath:instancePath+"/gates/" + i2+"/reason",keyword:"type",params:{type: "string"},parentSchema:schema101.properties.gates.items.properties.reason,data:data16};vErrors = append(vErrors, [err23]);errors++;}}}else {const err24 = {instancePath:instancePath+"/gates/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema101.properties.gates.items,data:data10};vErrors = append(vErrors, [err24]);errors++;}}}else {const err25 = {instancePath:instancePath+"/gates",keyword:"type",params:{type: "array"},parentSchema:schema101.properties.gates,data:data9};vErrors = append(vErrors, [err25]);errors++;}}if(data.uncertainty !== undefined){let data17 = data.uncertainty;if(data17 && typeof data17 == "object" && !Array.isArray(data17)){if(data17.aggregateTier === undefined){const err26 = {instancePath:instancePath+"/uncertainty",keyword:"required",params:{missingProperty: "aggregateTier"},parentSchema:schema101.properties.uncertainty,data:data17};vErrors = append(vErrors, [err26]);errors++;}if(data17.riskScore === undefined){const err27 = {instancePath:instancePath+"/uncertainty",keyword:"required",params:{missingProperty: "riskScore"},parentSchema:schema101.properties.uncertainty,data:data17};vErrors = append(vErrors, [err27]);errors++;}if(data17.aggregateTier !== undefined){let data18 = data17.aggregateTier;if(!((((data18 === "T1") || (data18 === "T2")) || (data18 === "T3")) || (data18 === "T4"))){const err28 = {instancePath:instancePath+"/uncertainty/aggregateTier",keyword:"enum",params:{allowedValues: schema106.enum},parentSchema:schema106,data:data18};vErrors = append(vErrors, [err28]);errors++;}}if(data17.riskScore !== undefined){let data19 = data17.riskScore;if(typeof data19 == "number"){if(data19 > 1 || isNaN(data19)){const err29 = {instancePath:instancePath+"/uncertainty/riskScore",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema101.properties.uncertainty.properties.riskScore,data:data19};vErrors = append(vErrors, [err29]);errors++;}if(data19 < 0 || isNaN(data19)){const err30 = {instancePath:instancePath+"/uncertainty/riskScore",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema101.properties.uncertainty.properties.riskScore,data:data19};vErrors = append(vErrors, [err30]);errors++;}}else {const err31 = {instancePath:instancePath+"/uncertainty/riskScore",keyword:"type",params:{type: "number"},parentSchema:schema101.properties.uncertainty.properties.riskScore,data:data19};vErrors = append(vErrors, [err31]);errors++;}}}else {const err32 = {instancePath:instancePath+"/uncertainty",keyword:"type",params:{type: "object"},parentSchema:schema101.properties.uncertainty,data:data17};vErrors = append(vErrors, [err32]);errors++;}}}else {const err33 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema101,data};vErrors = append(vErrors, [err33]);errors++;}validate59.errors = vErrors;return errors === 0;}
return module.exports;
},
"RichGraph": function (append) {
const module = {};
"use strict";module.exports = validate60;module.exports.default = validate60;const schema107 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"RichGraph","description":"richgraph-v1.json: a call graph. Other fields are allowed everywhere.","type":"object","required":["schema","nodes","edges"],"properties":{"schema":{"const":"richgraph-v1"},"nodes":{"type":"array","items":{"$ref":"#/definitions/graphNode"}},"edges":{"type":"array","items":{"$ref":"#/definitions/graphEdge"}},"roots":{"type":"array","items":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"phase":{"$ref":"#/definitions/phase"}}}},"uncertainty":{"type":"array","items":{"type":"object","required":["code","entropy"],"properties":{"code":{"type":"string"},"entropy":{"type":"number","minimum":0,"maximum":1}}}},"omitsUnreachable":{"description":"The tool leaves out what it found unreachable, so an absent symbol is SU, not U.","type":"boolean"},"onlyReachable":{"description":"The graph holds just what the tool reaches, so a symbol in it is SR even with no path.","type":"boolean"}},"definitions":{"phase":{"description":"a phase in lower case, such as runtime, load, init or test","type":"string","pattern":"^[a-z][a-z_-]*$"},"graphNode":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"symbol_id":{"type":"string"},"display":{"type":"string"},"lang":{"type":"string"},"kind":{"type":"string"},"purl":{"type":"string"}}},"graphEdge":{"type":"object","description":"A call. Its ends may also be spelt sourceId and targetId.","if":{"required":["sourceId"],"not":{"required":["from"]}},"then":{"required":["targetId"],"properties":{"sourceId":{"type":"string"},"targetId":{"type":"string"}}},"else":{"required":["from","to"]},"properties":{"from":{"type":"string"},"to":{"type":"string"},"kind":{"type":"string"},"confidence":{"type":"number","minimum":0,"maximum":1}}}}};const schema108 = {"type":"object","required":["id"],"properties":{"id":{"type":"string"},"symbol_id":{"type":"string"},"display":{"type":"string"},"lang":{"type":"string"},"kind":{"type":"string"},"purl":{"type":"string"}}};const schema109 = {"type":"object","description":"A call. Its ends may also be spelt sourceId and targetId.","if":{"required":["sourceId"],"not":{"required":["from"]}},"then":{"required":["targetId"],"properties":{"sourceId":{"type":"string"},"targetId":{"type":"string"}}},"else":{"required":["from","to"]},"properties":{"from":{"type":"string"},"to":{"type":"string"},"kind":{"type":"string"},"confidence":{"type":"number","minimum":0,"maximum":1}}};const schema110 = {"description":"a phase in lower case, such as runtime, load, init or test","type":"string","pattern":"^[a-z][a-z_-]*$"};const pattern14 = new RegExp("^[a-z][a-z_-]*$", "u");function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema107,data};vErrors = append(vErrors, [err0]);errors++;}if(data.nodes === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "nodes"},parentSchema:schema107,data};vErrors = append(vErrors, [err1]);errors++;}if(data.edges === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "edges"},parentSchema:schema107,data};vErrors = append(vErrors, [err2]);errors++;}if(data.schema !== undefined){let data0 = data.schema;if("richgraph-v1" !== data0){const err3 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "richgraph-v1"},schema:"richgraph-v1",parentSchema:schema107.properties.schema,data:data0};vErrors = append(vErrors, [err3]);errors++;}}if(data.nodes !== undefined){let data1 = data.nodes;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.id === undefined){const err4 = {instancePath:instancePath+"/nodes/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema108,data:data2};vErrors = append(vErrors, [err4]);errors++;}if(data2.id !== undefined){let data3 = data2.id;if(typeof data3 !== "string"){const err5 = {instancePath:instancePath+"/nodes/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema108.properties.id,data:data3};vErrors = append(vErrors, [err5]);errors++;}}if(data2.symbol_id !== undefined){let data4 = data2.symbol_id;if(typeof data4 !== "string"){const err6 = {instancePath:instancePath+"/nodes/" + i0+"/symbol_id",keyword:"type",params:{type: "string"},parentSchema:schema108.properties.symbol_id,data:data4};vErrors = append(vErrors, [err6]);errors++;}}if(data2.display !== undefined){let data5 = data2.display;if(typeof data5 !== "string"){const err7 = {instancePath:instancePath+"/nodes/" + i0+"/display",keyword:"type",params:{type: "string"},parentSchema:schema108.properties.display,data:data5};vErrors = append(vErrors, [err7]);errors++;}}if(data2.lang !== undefined){let data6 = data2.lang;if(typeof data6 !== "string"){const err8 = {instancePath:instancePath+"/nodes/" + i0+"/lang",keyword:"type",params:{type: "string"},parentSchema:schema108.properties.lang,data:data6};vErrors = append(vErrors, [err8]);errors++;}}if(data2.kind !== undefined){let data7 = data2.kind;if(typeof data7 !== "string"){const err9 = {instancePath:instancePath+"/nodes/" + i0+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema108.properties.kind,data:data7};vErrors = append(vErrors, [err9]);errors++;}}if(data2.purl !== undefined){let data8 = data2.purl;if(typeof data8 !== "string"){const err10 = {instancePath:instancePath+"/nodes/" + i0+"/purl",keyword:"type",params:{type: "string"},parentSchema:schema108.properties.purl,data:data8};vErrors = append(vErrors, [err10]);errors++;}}}else {const err11 = {instancePath:instancePath+"/nodes/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema108,data:data2};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/nodes",keyword:"type",params:{type: "array"},parentSchema:schema107.properties.nodes,data:data1};vErrors = append(vErrors, [err12]);errors++;}}if(data.edges !== undefined){let data9 = data.edges;if(Array.isArray(data9)){const len1 = data9.length;for(let i1=0; i1<len1; i1++){let data10 = data9[i1];const _errs24 = errors;let valid8 = true;const _errs25 = errors;const _errs26 = errors;const _errs27 = errors;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){let missing0;if((data10.from === undefined) && (missing0 = "from")){const err13 = {};vErrors = append(vErrors, [err13]);errors++;}}var valid9 = _errs27 === errors;if(valid9){const err14 = {};vErrors = append(vErrors, [err14]);errors++;}else {errors = _errs26;if(vErrors !== null){if(_errs26){vErrors.length = _errs26;}else {vErrors = null;}}}if(errors === _errs25){if(data10 && typeof data10 == "object" && !Array.isArray(data10)){let missing1;if((data10.sourceId === undefined) && (missing1 = "sourceId")){const err15 = {};vErrors = append(vErrors, [err15]);errors++;}}}var _valid0 = _errs25 === errors;errors = _errs24;if(vErrors !== null){if(_errs24){vErrors.length = _errs24;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs28 = errors;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.targetId === undefined){const err16 = {instancePath:instancePath+"/edges/" + i1,keyword:"required",params:{missingProperty: "targetId"},parentSchema:schema109.then,data:data10};vErrors = append(vErrors, [err16]);errors++;}if(data10.sourceId !== undefined){let data11 = data10.sourceId;if(typeof data11 !== "string"){const err17 = {instancePath:instancePath+"/edges/" + i1+"/sourceId",keyword:"type",params:{type: "string"},parentSchema:schema109.then.properties.sourceId,data:data11};vErrors = append(vErrors, [err17]);errors++;}}if(data10.targetId !== undefined){let data12 = data10.targetId;if(typeof data12 !== "string"){const err18 = {instancePath:instancePath+"/edges/" + i1+"/targetId",keyword:"type",params:{type: "string"},parentSchema:schema109.then.properties.targetId,data:data12};vErrors = append(vErrors, [err18]);errors++;}}}var _valid0 = _errs28 === errors;valid8 = _valid0;ifClause0 = "then";}else {const _errs33 = errors;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.from === undefined){const err19 = {instancePath:instancePath+"/edges/" + i1,keyword:"required",params:{missingProperty: "from"},parentSchema:schema109.else,data:data10};vErrors = append(vErrors, [err19]);errors++;}if(data10.to === undefined){const err20 = {instancePath:instancePath+"/edges/" + i1,keyword:"required",params:{missingProperty: "to"},parentSchema:schema109.else,data:data10};vErrors = append(vErrors, [err20]);errors++;}}var _valid0 = _errs33 === errors;valid8 = _valid0;ifClause0 = "else";}if(!valid8){const err21 = {instancePath:instancePath+"/edges/" + i1,keyword:"if",params:{failingKeyword: ifClause0},parentSchema:schema109,data:data10};vErrors = append(vErrors, [err21]);errors++;}if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.from !== undefined){let data13 = data10.from;if(typeof data13 !== "string"){const err22 = {instancePath:instancePath+"/edges/" + i1+"/from",keyword:"type",params:{type: "string"},parentSchema:schema109.properties.from,data:data13};vErrors = append(vErrors, [err22]);errors++;}}if(data10.to !== undefined){let data14 = data10.to;if(typeof data14 !== "string"){const err23 = {instancePath:instancePath+"/edges/" + i1+"/to",keyword:"type",params:{type: "string"},parentSchema:schema109.properties.to,data:data14};vErrors = append(vErrors, [err23]);errors++;}}if(data10.kind !== undefined){let data15 = data10.kind;if(typeof data15 !== "string"){const err24 = {instancePath:instancePath+"/edges/" + i1+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema109.properties.kind,data:data15};vErrors = append(vErrors, [err24]);errors++;}}if(data10.confidence !== undefined){let data16 = data10.confidence;if(typeof data16 == "number"){if(data16 > 1 || isNaN(data16)){const err25 = {instancePath:instancePath+"/edges/" + i1+"/confidence",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema109.properties.confidence,data:data16};vErrors = append(vErrors, [err25]);errors++;}if(data16 < 0 || isNaN(data16)){const err26 = {instancePath:instancePath+"/edges/" + i1+"/confidence",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema109.properties.confidence,data:data16};vErrors = append(vErrors, [err26]);errors++;}}else {const err27 = {instancePath:instancePath+"/edges/" + i1+"/confidence",keyword:"type",params:{type: "number"},parentSchema:schema109.properties.confidence,data:data16};vErrors = append(vErrors, [err27]);errors++;}}}else {const err28 = {instancePath:instancePath+"/edges/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema109,data:data10};vErrors = append(vErrors, [err28]);errors++;}}}else {const err29 = {instancePath:instancePath+"/edges",keyword:"type",params:{type: "array"},parentSchema:schema107.properties.edges,data:data9};vErrors = append(vErrors, [err29]);errors++;}}if(data.roots !== undefined){let data17 = data.roots;if(Array.isArray(data17)){const len2 = data17.length;for(let i2=0; i2<len2; i2++){let data18 = data17[i2];if(data18 && typeof data18 == "object" && !Array.isArray(data18)){if(data18.id === undefined){const err30 = {instancePath:instancePath+"/roots/" + i2,keyword:"required",params:{missingProperty: "id"},parentSchema:schema107.properties.roots.items,data:data18};vErrors = append(vErrors, [err30]);errors++;}if(data18.id !== undefined){let data19 = data18.id;if(typeof data19 !== "string"){const err31 = {instancePath:instancePath+"/roots/" + i2+"/id",keyword:"type",params:{type: "string"},parentSchema:schema107.properties.roots.items.properties.id,data:data19};vErrors = append(vErrors, [err31]);errors++;}}if(data18.phase !== undefined){let data20 = data18.phase;if(typeof data20 === "string"){if(!pattern14.test(data20)){const err32 = {instancePath:instancePath+"/roots/" + i2+"/phase",keyword:"pattern",params:{pattern: "^[a-z][a-z_-]*$"},schema:"^[a-z][a-z_-]*$",parentSchema:schema110,data:data20};vErrors = append(vErrors, [err32]);errors++;}}else {const err33 = {instancePath:instancePath+"/roots/" + i2+"/phase",keyword:"type",params:{type: "string"},parentSchema:schema110,data:data20};vErrors = append(vErrors, [err33]);errors++;}}}else {const err34 = {instancePath:instancePath+"/roots/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema107.properties.roots.items,data:data18};vErrors = append(vErrors, [err34]);errors++;}}}else {const err35 = {instancePath:instancePath+"/roots",keyword:"type",params:{type: "array"},parentSchema:schema107.properties.roots,data:data17};vErrors = append(vErrors, [err35]);errors++;}}if(data.uncertainty !== undefined){let data21 = data.uncertainty;if(Array.isArray(data21)){const len3 = data21.length;for(let i3=0; i3<len3; i3++){let data22 = data21[i3];if(data22 && typeof data22 == "object" && !Array.isArray(data22)){if(data22.code === undefined){const err36 = {instancePath:instancePath+"/uncertainty/" + i3,keyword:"required",params:{missingProperty: "code"},parentSchema:schema107.properties.uncertainty.items,data:data22};vErrors = append(vErrors, [err36]);errors++;}if(data22.entropy === undefined){const err37 = {instancePath:instancePath+"/uncertainty/" + i3,keyword:"required",params:{missingProperty: "entropy"},parentSchema:schema107.properties.uncertainty.items,data:data22};vErrors = append(vErrors, [err37]);errors++;}if(data22.code !== undefined){let data23 = data22.code;if(typeof data23 !== "string"){const err38 = {instancePath:instancePath+"/uncertainty/" + i3+"/code",keyword:"type",params:{type: "string"},parentSchema:schema107.properties.uncertainty.items.properties.code,data:data23};vErrors = append(vErrors, [err38]);errors++;}}if(data22.entropy !== undefined){let data24 = data22.entropy;if(typeof data24 == "number"){if(data24 > 1 || isNaN(data24)){const err39 = {instancePath:instancePath+"/uncertainty/" + i3+"/entropy",keyword:"maximum",params:{comparison: "<=", limit: 1},schema:1,parentSchema:schema107.properties.uncertainty.items.properties.entropy,data:data24};vErrors = append(vErrors, [err39]);errors++;}if(data24 < 0 || isNaN(data24)){const err40 = {instancePath:instancePath+"/uncertainty/" + i3+"/entropy",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema107.properties.uncertainty.items.properties.entropy,data:data24};vErrors = append(vErrors, [err40]);errors++;}}else {const err41 = {instancePath:instancePath+"/uncertainty/" + i3+"/entropy",keyword:"type",params:{type: "number"},parentSchema:schema107.properties.uncertainty.items.properties.entropy,data:data24};vErrors = append(vErrors, [err41]);errors++;}}}else {const err42 = {instancePath:instancePath+"/uncertainty/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema107.properties.uncertainty.items,data:data22};vErrors = append(vErrors, [err42]);errors++;}}}else {const err43 = {instancePath:instancePath+"/uncertainty",keyword:"type",params:{type: "array"},parentSchema:schema107.properties.uncertainty,data:data21};vErrors = append(vErrors, [err43]);errors++;}}if(data.omitsUnreachable !== undefined){let data25 = data.omitsUnreachable;if(typeof data25 !== "boolean"){const err44 = {instancePath:instancePath+"/omitsUnreachable",keyword:"type",params:{type: "boolean"},parentSchema:schema107.properties.omitsUnreachable,data:data25};vErrors = append(vErrors, [err44]);errors++;}}if(data.onlyReachable !== undefined){let data26 = data.onlyReachable;if(typeof data26 !== "boolean"){const err45 = {instancePath:instancePath+"/onlyReachable",keyword:"type",params:{type: "boolean"},parentSchema:schema107.properties.onlyReachable,data:data26};vErrors = append(vErrors, [err45]);errors++;}}}else {const err46 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema107,data};vErrors = append(vErrors, [err46]);errors++;}validate60.errors = vErrors;return errors === 0;}
return module.exports;
},
"RuntimeFact": function (append) {
const module = {};
"use strict";module.exports = validate61;module.exports.default = validate61;const schema111 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"RuntimeFact","description":"One line of runtime-facts.ndjson.","type":"object","required":["symbolId","hitCount"],"properties":{"symbolId":{"$ref":"#/definitions/entryId"},"hitCount":{"type":"integer","minimum":0},"purl":{"$ref":"#/definitions/purl"},"display":{"description":"The function's name, where its id is a position.","type":"string"}},"definitions":{"entryId":{"description":"a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array","type":"string","pattern":"^[a-z_]+:.+"},"purl":{"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"}}};const schema112 = {"description":"a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array","type":"string","pattern":"^[a-z_]+:.+"};const schema113 = {"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"};const pattern11 = new RegExp("^[a-z_]+:.+", "u");const pattern10 = new RegExp("^pkg:.+/.+", "u");function validate61(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.symbolId === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "symbolId"},parentSchema:schema111,data};vErrors = append(vErrors, [err0]);errors++;}if(data.hitCount === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "hitCount"},parentSchema:schema111,data};vErrors = append(vErrors, [err1]);errors++;}if(data.symbolId !== undefined){let data0 = data.symbolId;if(typeof data0 === "string"){if(!pattern11.test(data0)){const err2 = {instancePath:instancePath+"/symbolId",keyword:"pattern",params:{pattern: "^[a-z_]+:.+"},schema:"^[a-z_]+:.+",parentSchema:schema112,data:data0};vErrors = append(vErrors, [err2]);errors++;}}else {const err3 = {instancePath:instancePath+"/symbolId",keyword:"type",params:{type: "string"},parentSchema:schema112,data:data0};vErrors = append(vErrors, [err3]);errors++;}}if(data.hitCount !== undefined){let data1 = data.hitCount;if(!((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1)))){const err4 = {instancePath:instancePath+"/hitCount",keyword:"type",params:{type: "integer"},parentSchema:schema111.properties.hitCount,data:data1};vErrors = append(vErrors, [err4]);errors++;}if(typeof data1 == "number"){if(data1 < 0 || isNaN(data1)){const err5 = {instancePath:instancePath+"/hitCount",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema111.properties.hitCount,data:data1};vErrors = append(vErrors, [err5]);errors++;}}}if(data.purl !== undefined){let data2 = data.purl;if(typeof data2 === "string"){if(!pattern10.test(data2)){const err6 = {instancePath:instancePath+"/purl",keyword:"pattern",params:{pattern: "^pkg:.+/.+"},schema:"^pkg:.+/.+",parentSchema:schema113,data:data2};vErrors = append(vErrors, [err6]);errors++;}}else {const err7 = {instancePath:instancePath+"/purl",keyword:"type",params:{type: "string"},parentSchema:schema113,data:data2};vErrors = append(vErrors, [err7]);errors++;}}if(data.display !== undefined){let data3 = data.display;if(typeof data3 !== "string"){const err8 = {instancePath:instancePath+"/display",keyword:"type",params:{type: "string"},parentSchema:schema111.properties.display,data:data3};vErrors = append(vErrors, [err8]);errors++;}}}else {const err9 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema111,data};vErrors = append(vErrors, [err9]);errors++;}validate61.errors = vErrors;return errors === 0;}
return module.exports;
},
"Statement": function (append) {
const module = {};
"use strict";module.exports = validate62;module.exports.default = validate62;const schema114 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Statement","description":"What a person signs: an in-toto Statement about the files of a sample or of the roster.","type":"object","required":["_type","subject","predicateType","predicate"],"properties":{"_type":{"const":"https://in-toto.io/Statement/v1"},"subject":{"type":"array","minItems":1,"items":{"type":"object","required":["name","digest"],"properties":{"name":{"type":"string"},"digest":{"type":"object","required":["sha256"],"properties":{"sha256":{"description":"a SHA-256 in lower-case hexadecimal","type":"string","pattern":"^[0-9a-f]{64}$"}}}}}},"predicateType":{"const":"urn:reach-groundtruth:review:v1"},"predicate":{"type":"object","required":["decision","role"],"properties":{"decision":{"enum":["approve","remove","roster"]},"role":{"enum":["annotator","security"]},"sampleId":{"type":"string"},"version":{"type":"string"}}}}};const pattern31 = new RegExp("^[0-9a-f]{64}$", "u");function validate62(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data._type === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "_type"},parentSchema:schema114,data};vErrors = append(vErrors, [err0]);errors++;}if(data.subject === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "subject"},parentSchema:schema114,data};vErrors = append(vErrors, [err1]);errors++;}if(data.predicateType === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "predicateType"},parentSchema:schema114,data};vErrors = append(vErrors, [err2]);errors++;}if(data.predicate === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "predicate"},parentSchema:schema114,data};vErrors = append(vErrors, [err3]);errors++;}if(data._type !== undefined){let data0 = data._type;if("https://in-toto.io/Statement/v1" !== data0){const err4 = {instancePath:instancePath+"/_type",keyword:"const",params:{allowedValue: "https://in-toto.io/Statement/v1"},schema:"https://in-toto.io/Statement/v1",parentSchema:schema114.properties._type,data:data0};vErrors = append(vErrors, [err4]);errors++;}}if(data.subject !== undefined){let data1 = data.subject;if(Array.isArray(data1)){if(data1.length < 1){const err5 = {instancePath:instancePath+"/subject",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema114.properties.subject,data:data1};vErrors = append(vErrors, [err5]);errors++;}const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.name === undefined){const err6 = {instancePath:instancePath+"/subject/" + i0,keyword:"required",params:{missingProperty: "name"},parentSchema:schema114.properties.subject.items,data:data2};vErrors = append(vErrors, [err6]);errors++;}if(data2.digest === undefined){const err7 = {instancePath:instancePath+"/subject/" + i0,keyword:"required",params:{missingProperty: "digest"},parentSchema:schema114.properties.subject.items,data:data2};vErrors = append(vErrors, [err7]);errors++;}if(data2.name !== undefined){let data3 = data2.name;if(typeof data3 !== "string"){const err8 = {instancePath:instancePath+"/subject/" + i0+"/name",keyword:"type",params:{type: "string"},parentSchema:schema114.properties.subject.items.properties.name,data:data3};vErrors = append(vErrors, [err8]);errors++;}}if(data2.digest !== undefined){let data4 = data2.digest;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.sha256 === undefined){const err9 = {instancePath:instancePath+"/subject/" + i0+"/digest",keyword:"required",params:{missingProperty: "sha256"},parentSchema:schema114.properties.subject.items.properties.digest,data:data4};vErrors = append(vErrors, [err9]);errors++;}if(data4.sha256 !== undefined){let data5 = data4.sha256;if(typeof data5 === "string"){if(!pattern31.test(data5)){const err10 = {instancePath:instancePath+"/subject/" + i0+"/digest/sha256",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema114.properties.subject.items.properties.digest.properties.sha256,data:data5};vErrors = append(vErrors, [err10]);errors++;}}else {const err11 = {instancePath:instancePath+"/subject/" + i0+"/digest/sha256",keyword:"type",params:{type: "string"},parentSchema:schema114.properties.subject.items.properties.digest.properties.sha256,data:data5};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/subject/" + i0+"/digest",keyword:"type",params:{type: "object"},parentSchema:schema114.properties.subject.items.properties.digest,data:data4};vErrors = append(vErrors, [err12]);errors++;}}}else {const err13 = {instancePath:instancePath+"/subject/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema114.properties.subject.items,data:data2};vErrors = append(vErrors, [err13]);errors++;}}}else {const err14 = {instancePath:instancePath+"/subject",keyword:"type",params:{type: "array"},parentSchema:schema114.properties.subject,data:data1};vErrors = append(vErrors, [err14]);errors++;}}if(data.predicateType !== undefined){let data6 = data.predicateType;if("urn:reach-groundtruth:review:v1" !== data6){const err15 = {instancePath:instancePath+"/predicateType",keyword:"const",params:{allowedValue: "urn:reach-groundtruth:review:v1"},schema:"urn:reach-groundtruth:review:v1",parentSchema:schema114.properties.predicateType,data:data6};vErrors = append(vErrors, [err15]);errors++;}}if(data.predicate !== undefined){let data7 = data.predicate;if(data7 && typeof data7 == "object" && !Array.isArray(data7)){if(data7.decision === undefined){const err16 = {instancePath:instancePath+"/predicate",keyword:"required",params:{missingProperty: "decision"},parentSchema:schema114.properties.predicate,data:data7};vErrors = append(vErrors, [err16]);errors++;}if(data7.role === undefined){const err17 = {instancePath:instancePath+"/predicate",keyword:"required",params:{missingProperty: "role"},parentSchema:schema114.properties.predicate,data:data7};vErrors = append(vErrors, [err17]);errors++;}if(data7.decision !== undefined){let data8 = data7.decision;if(!(((data8 === "approve") || (data8 === "remove")) || (data8 === "roster"))){const err18 = {instancePath:instancePath+"/predicate/decision",keyword:"enum",params:{allowedValues: schema114.properties.predicate.properties.decision.enum},parentSchema:schema114.properties.predicate.properties.decision,data:data8};vErrors = append(vErrors, [err18]);errors++;}}if(data7.role !== undefined){let data9 = data7.role;if(!((data9 === "annotator") || (data9 === "security"))){const err19 = {instancePath:instancePath+"/predicate/role",keyword:"enum",params:{allowedValues: schema114.properties.predicate.properties.role.enum},parentSchema:schema114.properties.predicate.properties.role,data:data9};vErrors = append(vErrors, [err19]);errors++;}}if(data7.sampleId !== undefined){let data10 = data7.sampleId;if(typeof data10 !== "string"){const err20 = {instancePath:instancePath+"/predicate/sampleId",keyword:"type",params:{type: "string"},parentSchema:schema114.properties.predicate.properties.sampleId,data:data10};vErrors = append(vErrors, [err20]);errors++;}}if(data7.version !== undefined){let data11 = data7.version;if(typeof data11 !== "string"){const err21 = {instancePath:instancePath+"/predicate/version",keyword:"type",params:{type: "string"},parentSchema:schema114.properties.predicate.properties.version,data:data11};vErrors = append(vErrors, [err21]);errors++;}}}else {const err22 = {instancePath:instancePath+"/predicate",keyword:"type",params:{type: "object"},parentSchema:schema114.properties.predicate,data:data7};vErrors = append(vErrors, [err22]);errors++;}}}else {const err23 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema114,data};vErrors = append(vErrors, [err23]);errors++;}validate62.errors = vErrors;return errors === 0;}
return module.exports;
},
"OSV advisory": function (append) {
const module = {};
"use strict";module.exports = validate63;module.exports.default = validate63;const schema115 = {"title":"OSV advisory","type":"object","required":["id"],"properties":{"id":{"description":"an advisory id such as GO-2024-2888","type":"string","pattern":"\\S"},"aliases":{"$ref":"#/definitions/names"},"summary":{"type":["string","null"]},"withdrawn":{"type":["string","null"]},"affected":{"type":["array","null"],"items":{"$ref":"#/definitions/affected"}}},"definitions":{"names":{"type":["array","null"],"items":{"type":"string"}},"affected":{"type":"object","properties":{"package":{"type":["object","null"],"properties":{"name":{"type":"string"},"ecosystem":{"type":"string"}}},"versions":{"$ref":"#/definitions/names"},"ranges":{"type":["array","null"],"items":{"$ref":"#/definitions/range"}},"ecosystem_specific":{"type":["object","null"],"properties":{"imports":{"type":["array","null"],"items":{"type":"object","required":["path"],"properties":{"path":{"type":"string"},"symbols":{"$ref":"#/definitions/names"}}}},"affects":{"type":["object","null"],"properties":{"functions":{"$ref":"#/definitions/names"}}}}}}},"range":{"type":"object","required":["type","events"],"properties":{"type":{"type":"string"},"events":{"type":"array","items":{"type":"object","additionalProperties":{"type":"string"}}}}}}};const schema116 = {"type":["array","null"],"items":{"type":"string"}};const pattern0 = new RegExp("\\S", "u");const schema117 = {"type":"object","properties":{"package":{"type":["object","null"],"properties":{"name":{"type":"string"},"ecosystem":{"type":"string"}}},"versions":{"$ref":"#/definitions/names"},"ranges":{"type":["array","null"],"items":{"$ref":"#/definitions/range"}},"ecosystem_specific":{"type":["object","null"],"properties":{"imports":{"type":["array","null"],"items":{"type":"object","required":["path"],"properties":{"path":{"type":"string"},"symbols":{"$ref":"#/definitions/names"}}}},"affects":{"type":["object","null"],"properties":{"functions":{"$ref":"#/definitions/names"}}}}}}};const schema119 = {"type":"object","required":["type","events"],"properties":{"type":{"type":"string"},"events":{"type":"array","items":{"type":"object","additionalProperties":{"type":"string"}}}}};function validate64(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.package !== undefined){let data0 = data.package;if((!(data0 && typeof data0 == "object" && !Array.isArray(data0))) && (data0 !== null)){const err0 = {instancePath:instancePath+"/package",keyword:"type",params:{type: schema117.properties.package.type},parentSchema:schema117.properties.package,data:data0};vErrors = append(vErrors, [err0]);errors++;}if(data0 && typeof data0 == "object" && !Array.isArray(data0)){if(data0.name !== undefined){let data1 = data0.name;if(typeof data1 !== "string"){const err1 = {instancePath:instancePath+"/package/name",keyword:"type",params:{type: "string"},parentSchema:schema117.properties.package.properties.name,data:data1};vErrors = append(vErrors, [err1]);errors++;}}if(data0.ecosystem !== undefined){let data2 = data0.ecosystem;if(typeof data2 !== "string"){const err2 = {instancePath:instancePath+"/package/ecosystem",keyword:"type",params:{type: "string"},parentSchema:schema117.properties.package.properties.ecosystem,data:data2};vErrors = append(vErrors, [err2]);errors++;}}}}if(data.versions !== undefined){let data3 = data.versions;if((!(Array.isArray(data3))) && (data3 !== null)){const err3 = {instancePath:instancePath+"/versions",keyword:"type",params:{type: schema116.type},parentSchema:schema116,data:data3};vErrors = append(vErrors, [err3]);errors++;}if(Array.isArray(data3)){const len0 = data3.length;for(let i0=0; i0<len0; i0++){let data4 = data3[i0];if(typeof data4 !== "string"){const err4 = {instancePath:instancePath+"/versions/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema116.items,data:data4};vErrors = append(vErrors, [err4]);errors++;}}}}if(data.ranges !== undefined){let data5 = data.ranges;if((!(Array.isArray(data5))) && (data5 !== null)){const err5 = {instancePath:instancePath+"/ranges",keyword:"type",params:{type: schema117.properties.ranges.type},parentSchema:schema117.properties.ranges,data:data5};vErrors = append(vErrors, [err5]);errors++;}if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){let data6 = data5[i1];if(data6 && typeof data6 == "object" && !Array.isArray(data6)){if(data6.type === undefined){const err6 = {instancePath:instancePath+"/ranges/" + i1,keyword:"required",params:{missingProperty: "type"},parentSchema:schema119,data:data6};vErrors = append(vErrors, [err6]);errors++;}if(data6.events === undefined){const err7 = {instancePath:instancePath+"/ranges/" + i1,keyword:"required",params:{missingProperty: "events"},parentSchema:schema119,data:data6};vErrors = append(vErrors, [err7]);errors++;}if(data6.type !== undefined){let data7 = data6.type;if(typeof data7 !== "string"){const err8 = {instancePath:instancePath+"/ranges/" + i1+"/type",keyword:"type",params:{type: "string"},parentSchema:schema119.properties.type,data:data7};vErrors = append(vErrors, [err8]);errors++;}}if(data6.events !== undefined){let data8 = data6.events;if(Array.isArray(data8)){const len2 = data8.length;for(let i2=0; i2<len2; i2++){let data9 = data8[i2];if(data9 && typeof data9 == "object" && !Array.isArray(data9)){for(const key0 in data9){let data10 = data9[key0];if(typeof data10 !== "string"){const err9 = {instancePath:instancePath+"/ranges/" + i1+"/events/" + i2+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema119.properties.events.items.additionalProperties,data:data10};vErrors = append(vErrors, [err9]);errors++;}}}else {const err10 = {instancePath:instancePath+"/ranges/" + i1+"/events/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema119.properties.events.items,data:data9};vErrors = append(vErrors, [err10]);errors++;}}}else {const err11 = {instancePath:instancePath+"/ranges/" + i1+"/events",keyword:"type",params:{type: "array"},parentSchema:schema119.properties.events,data:data8};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/ranges/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema119,data:data6};vErrors = append(vErrors, [err12]);errors++;}}}}if(data.ecosystem_specific !== undefined){let data11 = data.ecosystem_specific;if((!(data11 && typeof data11 == "object" && !Array.isArray(data11))) && (data11 !== null)){const err13 = {instancePath:instancePath+"/ecosystem_specific",keyword:"type",params:{type: schema117.properties.ecosystem_specific.type},parentSchema:schema117.properties.ecosystem_specific,data:data11};vErrors = append(vErrors, [err13]);errors++;}if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.imports !== undefined){let data12 = data11.imports;if((!(Array.isArray(data12))) && (data12 !== null)){const err14 = {instancePath:instancePath+"/ecosystem_specific/imports",keyword:"type",params:{type: schema117.properties.ecosystem_specific.properties.imports.type},parentSchema:schema117.properties.ecosystem_specific.properties.imports,data:data12};vErrors = append(vErrors, [err14]);errors++;}if(Array.isArray(data12)){const len3 = data12.length;for(let i3=0; i3<len3; i3++){let data13 = data12[i3];if(data13 && typeof data13 == "object" && !Array.isArray(data13)){if(data13.path === undefined){const err15 = {instancePath:instancePath+"/ecosystem_specific/imports/" + i3,keyword:"required",params:{missingProperty: "path"},parentSchema:schema117.properties.ecosystem_specific.properties.imports.items,data:data13};vErrors = append(vErrors, [err15]);errors++;}if(data13.path !== undefined){let data14 = data13.path;if(typeof data14 !== "string"){const err16 = {instancePath:instancePath+"/ecosystem_specific/imports/" + i3+"/path",keyword:"type",params:{type: "string"},parentSchema:schema117.properties.ecosystem_specific.properties.imports.items.properties.path,data:data14};vErrors = append(vErrors, [err16]);errors++;}}if(data13.symbols !== undefined){let data15 = data13.symbols;if((!(Array.isArray(data15))) && (data15 !== null)){const err17 = {instancePath:instancePath+"/ecosystem_specific/imports/" + i3+"/symbols",keyword:"type",params:{type: schema116.type},parentSchema:schema116,data:data15};vErrors = append(vErrors, [err17]);errors++;}if(Array.isArray(data15)){const len4 = data15.length;for(let i4=0; i4<len4; i4++){let data16 = data15[i4];if(typeof data16 !== "string"){const err18 = {instancePath:instancePath+"/ecosystem_specific/imports/" + i3+"/symbols/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema116.items,data:data16};vErrors = append(vErrors, [err18]);errors++;}}}}}else {const err19 = {instancePath:instancePath+"/ecosystem_specific/imports/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema117.properties.ecosystem_specific.properties.imports.items,data:data13};vErrors = append(vErrors, [err19]);errors++;}}}}if(data11.affects !== undefined){let data17 = data11.affects;if((!(data17 && typeof data17 == "object" && !Array.isArray(data17))) && (data17 !== null)){const err20 = {instancePath:instancePath+"/ecosystem_specific/affects",keyword:"type",params:{type: schema117.properties.ecosystem_specific.properties.affects.type},parentSchema:schema117.properties.ecosystem_specific.properties.affects,data:data17};vErrors = append(vErrors, [err20]);errors++;}if(data17 && typeof data17 == "object" && !Array.isArray(data17)){if(data17.functions !== undefined){let data18 = data17.functions;if((!(Array.isArray(data18))) && (data18 !== null)){const err21 = {instancePath:instancePath+"/ecosystem_specific/affects/functions",keyword:"type",params:{type: schema116.type},parentSchema:schema116,data:data18};vErrors = append(vErrors, [err21]);errors++;}if(Array.isArray(data18)){const len5 = data18.length;for(let i5=0; i5<len5; i5++){let data19 = data18[i5];if(typeof data19 !== "string"){const err22 = {instancePath:instancePath+"/ecosystem_specific/affects/functions/" + i5,keyword:"type",params:{type: "string"},parentSchema:schema116.items,data:data19};vErrors = append(vErrors, [err22]);errors++;}}}}}}}}}else {const err23 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema117,data};vErrors = append(vErrors, [err23]);errors++;}validate64.errors = vErrors;return errors === 0;}function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.id === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "id"},parentSchema:schema115,data};vErrors = append(vErrors, [err0]);errors++;}if(data.id !== undefined){let data0 = data.id;if(typeof data0 === "string"){if(!pattern0.test(data0)){const err1 = {instancePath:instancePath+"/id",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema115.properties.id,data:data0};vErrors = append(vErrors, [err1]);errors++;}}else {const err2 = {instancePath:instancePath+"/id",keyword:"type",params:{type: "string"},parentSchema:schema115.properties.id,data:data0};vErrors = append(vErrors, [err2]);errors++;}}if(data.aliases !== undefined){let data1 = data.aliases;if((!(Array.isArray(data1))) && (data1 !== null)){const err3 = {instancePath:instancePath+"/aliases",keyword:"type",params:{type: schema116.type},parentSchema:schema116,data:data1};vErrors = append(vErrors, [err3]);errors++;}if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(typeof data2 !== "string"){const err4 = {instancePath:instancePath+"/aliases/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema116.items,data:data2};vErrors = append(vErrors, [err4]);errors++;}}}}if(data.summary !== undefined){let data3 = data.summary;if((typeof data3 !== "string") && (data3 !== null)){const err5 = {instancePath:instancePath+"/summary",keyword:"type",params:{type: schema115.properties.summary.type},parentSchema:schema115.properties.summary,data:data3};vErrors = append(vErrors, [err5]);errors++;}}if(data.withdrawn !== undefined){let data4 = data.withdrawn;if((typeof data4 !== "string") && (data4 !== null)){const err6 = {instancePath:instancePath+"/withdrawn",keyword:"type",params:{type: schema115.properties.withdrawn.type},parentSchema:schema115.properties.withdrawn,data:data4};vErrors = append(vErrors, [err6]);errors++;}}if(data.affected !== undefined){let data5 = data.affected;if((!(Array.isArray(data5))) && (data5 !== null)){const err7 = {instancePath:instancePath+"/affected",keyword:"type",params:{type: schema115.properties.affected.type},parentSchema:schema115.properties.affected,data:data5};vErrors = append(vErrors, [err7]);errors++;}if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){if(!(validate64(data5[i1], {instancePath:instancePath+"/affected/" + i1,parentData:data5,parentDataProperty:i1,rootData}))){vErrors = append(vErrors, validate64.errors);errors = vErrors.length;}}}}}else {const err8 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema115,data};vErrors = append(vErrors, [err8]);errors++;}validate63.errors = vErrors;return errors === 0;}
return module.exports;
},
"V8 coverage": function (append) {
const module = {};
"use strict";module.exports = validate66;module.exports.default = validate66;const schema122 = {"title":"V8 coverage","type":"object","required":["result"],"properties":{"result":{"type":"array","items":{"type":"object","required":["url","functions"],"properties":{"url":{"type":"string"},"functions":{"type":"array","items":{"type":"object","required":["functionName","ranges"],"properties":{"functionName":{"type":"string"},"ranges":{"type":"array","minItems":1,"items":{"type":"object","required":["startOffset","endOffset","count"],"properties":{"startOffset":{"type":"integer","minimum":0},"endOffset":{"type":"integer","minimum":0},"count":{"type":"integer","minimum":0}}}}}}}}}}}};function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.result === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "result"},parentSchema:schema122,data};vErrors = append(vErrors, [err0]);errors++;}if(data.result !== undefined){let data0 = data.result;if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(data1 && typeof data1 == "object" && !Array.isArray(data1)){if(data1.url === undefined){const err1 = {instancePath:instancePath+"/result/" + i0,keyword:"required",params:{missingProperty: "url"},parentSchema:schema122.properties.result.items,data:data1};vErrors = append(vErrors, [err1]);errors++;}if(data1.functions === undefined){const err2 = {instancePath:instancePath+"/result/" + i0,keyword:"required",params:{missingProperty: "functions"},parentSchema:schema122.properties.result.items,data:data1};vErrors = append(vErrors, [err2]);errors++;}if(data1.url !== undefined){let data2 = data1.url;if(typeof data2 !== "string"){const err3 = {instancePath:instancePath+"/result/" + i0+"/url",keyword:"type",params:{type: "string"},parentSchema:schema122.properties.result.items.properties.url,data:data2};vErrors = append(vErrors, [err3]);errors++;}}if(data1.functions !== undefined){let data3 = data1.functions;if(Array.isArray(data3)){const len1 = data3.length;for(let i1=0; i1<len1; i1++){let data4 = data3[i1];if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.functionName === undefined){const err4 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1,keyword:"required",params:{missingProperty: "functionName"},parentSchema:schema122.properties.result.items.properties.functions.items,data:data4};vErrors = append(vErrors, [err4]);errors++;}if(data4.ranges === undefined){const err5 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1,keyword:"required",params:{missingProperty: "ranges"},parentSchema:schema122.properties.result.items.properties.functions.items,data:data4};vErrors = append(vErrors, [err5]);errors++;}if(data4.functionName !== undefined){let data5 = data4.functionName;if(typeof data5 !== "string"){const err6 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/functionName",keyword:"type",params:{type: "string"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.functionName,data:data5};vErrors = append(vErrors, [err6]);errors++;}}if(data4.ranges !== undefined){let data6 = data4.ranges;if(Array.isArray(data6)){if(data6.length < 1){const err7 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges,data:data6};vErrors = append(vErrors, [err7]);errors++;}const len2 = data6.length;for(let i2=0; i2<len2; i2++){let data7 = data6[i2];if(data7 && typeof data7 == "object" && !Array.isArray(data7)){if(data7.startOffset === undefined){const err8 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2,keyword:"required",params:{missingProperty: "startOffset"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items,data:data7};vErrors = append(vErrors, [err8]);errors++;}if(data7.endOffset === undefined){const err9 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2,keyword:"required",params:{missingProperty: "endOffset"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items,data:data7};vErrors = append(vErrors, [err9]);errors++;}if(data7.count === undefined){const err10 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2,keyword:"required",params:{missingProperty: "count"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items,data:data7};vErrors = append(vErrors, [err10]);errors++;}if(data7.startOffset !== undefined){let data8 = data7.startOffset;if(!((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8)))){const err11 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2+"/startOffset",keyword:"type",params:{type: "integer"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items.properties.startOffset,data:data8};vErrors = append(vErrors, [err11]);errors++;}if(typeof data8 == "number"){if(data8 < 0 || isNaN(data8)){const err12 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2+"/startOffset",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items.properties.startOffset,data:data8};vErrors = append(vErrors, [err12]);errors++;}}}if(data7.endOffset !== undefined){let data9 = data7.endOffset;if(!((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9)))){const err13 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2+"/endOffset",keyword:"type",params:{type: "integer"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items.properties.endOffset,data:data9};vErrors = append(vErrors, [err13]);errors++;}if(typeof data9 == "number"){if(data9 < 0 || isNaN(data9)){const err14 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2+"/endOffset",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items.properties.endOffset,data:data9};vErrors = append(vErrors, [err14]);errors++;}}}if(data7.count !== undefined){let data10 = data7.count;if(!((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10)))){const err15 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2+"/count",keyword:"type",params:{type: "integer"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items.properties.count,data:data10};vErrors = append(vErrors, [err15]);errors++;}if(typeof data10 == "number"){if(data10 < 0 || isNaN(data10)){const err16 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2+"/count",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items.properties.count,data:data10};vErrors = append(vErrors, [err16]);errors++;}}}}else {const err17 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges.items,data:data7};vErrors = append(vErrors, [err17]);errors++;}}}else {const err18 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1+"/ranges",keyword:"type",params:{type: "array"},parentSchema:schema122.properties.result.items.properties.functions.items.properties.ranges,data:data6};vErrors = append(vErrors, [err18]);errors++;}}}else {const err19 = {instancePath:instancePath+"/result/" + i0+"/functions/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema122.properties.result.items.properties.functions.items,data:data4};vErrors = append(vErrors, [err19]);errors++;}}}else {const err20 = {instancePath:instancePath+"/result/" + i0+"/functions",keyword:"type",params:{type: "array"},parentSchema:schema122.properties.result.items.properties.functions,data:data3};vErrors = append(vErrors, [err20]);errors++;}}}else {const err21 = {instancePath:instancePath+"/result/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema122.properties.result.items,data:data1};vErrors = append(vErrors, [err21]);errors++;}}}else {const err22 = {instancePath:instancePath+"/result",keyword:"type",params:{type: "array"},parentSchema:schema122.properties.result,data:data0};vErrors = append(vErrors, [err22]);errors++;}}}else {const err23 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema122,data};vErrors = append(vErrors, [err23]);errors++;}validate66.errors = vErrors;return errors === 0;}
return module.exports;
},
"CyclonedxOutput": function (append) {
const module = {};
"use strict";module.exports = validate67;module.exports.default = validate67;const schema123 = {"title":"CyclonedxOutput","type":"object","properties":{"bomFormat":{"const":"CycloneDX"},"vulnerabilities":{"type":["array","null"],"items":{"type":"object","properties":{"id":{"type":"string"},"references":{"type":["array","null"],"items":{"type":"object","properties":{"id":{"type":"string"}}}},"analysis":{"type":"object","properties":{"state":{"type":"string"},"justification":{"type":"string"}}},"properties":{"type":["array","null"],"items":{"type":"object","properties":{"name":{"type":"string"},"value":{"type":"string"}}}}}}}},"required":["bomFormat"]};function validate67(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.bomFormat === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "bomFormat"},parentSchema:schema123,data};vErrors = append(vErrors, [err0]);errors++;}if(data.bomFormat !== undefined){let data0 = data.bomFormat;if("CycloneDX" !== data0){const err1 = {instancePath:instancePath+"/bomFormat",keyword:"const",params:{allowedValue: "CycloneDX"},schema:"CycloneDX",parentSchema:schema123.properties.bomFormat,data:data0};vErrors = append(vErrors, [err1]);errors++;}}if(data.vulnerabilities !== undefined){let data1 = data.vulnerabilities;if((!(Array.isArray(data1))) && (data1 !== null)){const err2 = {instancePath:instancePath+"/vulnerabilities",keyword:"type",params:{type: schema123.properties.vulnerabilities.type},parentSchema:schema123.properties.vulnerabilities,data:data1};vErrors = append(vErrors, [err2]);errors++;}if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.id !== undefined){let data3 = data2.id;if(typeof data3 !== "string"){const err3 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema123.properties.vulnerabilities.items.properties.id,data:data3};vErrors = append(vErrors, [err3]);errors++;}}if(data2.references !== undefined){let data4 = data2.references;if((!(Array.isArray(data4))) && (data4 !== null)){const err4 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/references",keyword:"type",params:{type: schema123.properties.vulnerabilities.items.properties.references.type},parentSchema:schema123.properties.vulnerabilities.items.properties.references,data:data4};vErrors = append(vErrors, [err4]);errors++;}if(Array.isArray(data4)){const len1 = data4.length;for(let i1=0; i1<len1; i1++){let data5 = data4[i1];if(data5 && typeof data5 == "object" && !Array.isArray(data5)){if(data5.id !== undefined){let data6 = data5.id;if(typeof data6 !== "string"){const err5 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/references/" + i1+"/id",keyword:"type",params:{type: "string"},parentSchema:schema123.properties.vulnerabilities.items.properties.references.items.properties.id,data:data6};vErrors = append(vErrors, [err5]);errors++;}}}else {const err6 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/references/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema123.properties.vulnerabilities.items.properties.references.items,data:data5};vErrors = append(vErrors, [err6]);errors++;}}}}if(data2.analysis !== undefined){let data7 = data2.analysis;if(data7 && typeof data7 == "object" && !Array.isArray(data7)){if(data7.state !== undefined){let data8 = data7.state;if(typeof data8 !== "string"){const err7 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/analysis/state",keyword:"type",params:{type: "string"},parentSchema:schema123.properties.vulnerabilities.items.properties.analysis.properties.state,data:data8};vErrors = append(vErrors, [err7]);errors++;}}if(data7.justification !== undefined){let data9 = data7.justification;if(typeof data9 !== "string"){const err8 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/analysis/justification",keyword:"type",params:{type: "string"},parentSchema:schema123.properties.vulnerabilities.items.properties.analysis.properties.justification,data:data9};vErrors = append(vErrors, [err8]);errors++;}}}else {const err9 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/analysis",keyword:"type",params:{type: "object"},parentSchema:schema123.properties.vulnerabilities.items.properties.analysis,data:data7};vErrors = append(vErrors, [err9]);errors++;}}if(data2.properties !== undefined){let data10 = data2.properties;if((!(Array.isArray(data10))) && (data10 !== null)){const err10 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/properties",keyword:"type",params:{type: schema123.properties.vulnerabilities.items.properties.properties.type},parentSchema:schema123.properties.vulnerabilities.items.properties.properties,data:data10};vErrors = append(vErrors, [err10]);errors++;}if(Array.isArray(data10)){const len2 = data10.length;for(let i2=0; i2<len2; i2++){let data11 = data10[i2];if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.name !== undefined){let data12 = data11.name;if(typeof data12 !== "string"){const err11 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/properties/" + i2+"/name",keyword:"type",params:{type: "string"},parentSchema:schema123.properties.vulnerabilities.items.properties.properties.items.properties.name,data:data12};vErrors = append(vErrors, [err11]);errors++;}}if(data11.value !== undefined){let data13 = data11.value;if(typeof data13 !== "string"){const err12 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/properties/" + i2+"/value",keyword:"type",params:{type: "string"},parentSchema:schema123.properties.vulnerabilities.items.properties.properties.items.properties.value,data:data13};vErrors = append(vErrors, [err12]);errors++;}}}else {const err13 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/properties/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema123.properties.vulnerabilities.items.properties.properties.items,data:data11};vErrors = append(vErrors, [err13]);errors++;}}}}}else {const err14 = {instancePath:instancePath+"/vulnerabilities/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema123.properties.vulnerabilities.items,data:data2};vErrors = append(vErrors, [err14]);errors++;}}}}}else {const err15 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema123,data};vErrors = append(vErrors, [err15]);errors++;}validate67.errors = vErrors;return errors === 0;}
return module.exports;
},
"GovulncheckOutput": function (append) {
const module = {};
"use strict";module.exports = validate68;module.exports.default = validate68;const schema124 = {"title":"GovulncheckOutput","type":"object","properties":{"config":{"type":"object","properties":{"protocol_version":{"description":"a version 1, as govulncheck v1 does","type":"string","pattern":"^v1\\."},"scan_level":{"type":"string"},"scan_mode":{"type":"string"}},"required":["protocol_version"]},"osv":{"type":"object","properties":{"id":{"type":"string"},"aliases":{"type":["array","null"],"items":{"type":"string"}}},"required":["id"]},"finding":{"type":"object","properties":{"osv":{"type":"string"},"trace":{"type":"array","minItems":1,"items":{"type":"object","properties":{"package":{"type":"string"},"receiver":{"type":"string"},"function":{"type":"string"}}}}},"required":["osv","trace"]}}};const pattern33 = new RegExp("^v1\\.", "u");function validate68(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.config !== undefined){let data0 = data.config;if(data0 && typeof data0 == "object" && !Array.isArray(data0)){if(data0.protocol_version === undefined){const err0 = {instancePath:instancePath+"/config",keyword:"required",params:{missingProperty: "protocol_version"},parentSchema:schema124.properties.config,data:data0};vErrors = append(vErrors, [err0]);errors++;}if(data0.protocol_version !== undefined){let data1 = data0.protocol_version;if(typeof data1 === "string"){if(!pattern33.test(data1)){const err1 = {instancePath:instancePath+"/config/protocol_version",keyword:"pattern",params:{pattern: "^v1\\."},schema:"^v1\\.",parentSchema:schema124.properties.config.properties.protocol_version,data:data1};vErrors = append(vErrors, [err1]);errors++;}}else {const err2 = {instancePath:instancePath+"/config/protocol_version",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.config.properties.protocol_version,data:data1};vErrors = append(vErrors, [err2]);errors++;}}if(data0.scan_level !== undefined){let data2 = data0.scan_level;if(typeof data2 !== "string"){const err3 = {instancePath:instancePath+"/config/scan_level",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.config.properties.scan_level,data:data2};vErrors = append(vErrors, [err3]);errors++;}}if(data0.scan_mode !== undefined){let data3 = data0.scan_mode;if(typeof data3 !== "string"){const err4 = {instancePath:instancePath+"/config/scan_mode",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.config.properties.scan_mode,data:data3};vErrors = append(vErrors, [err4]);errors++;}}}else {const err5 = {instancePath:instancePath+"/config",keyword:"type",params:{type: "object"},parentSchema:schema124.properties.config,data:data0};vErrors = append(vErrors, [err5]);errors++;}}if(data.osv !== undefined){let data4 = data.osv;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.id === undefined){const err6 = {instancePath:instancePath+"/osv",keyword:"required",params:{missingProperty: "id"},parentSchema:schema124.properties.osv,data:data4};vErrors = append(vErrors, [err6]);errors++;}if(data4.id !== undefined){let data5 = data4.id;if(typeof data5 !== "string"){const err7 = {instancePath:instancePath+"/osv/id",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.osv.properties.id,data:data5};vErrors = append(vErrors, [err7]);errors++;}}if(data4.aliases !== undefined){let data6 = data4.aliases;if((!(Array.isArray(data6))) && (data6 !== null)){const err8 = {instancePath:instancePath+"/osv/aliases",keyword:"type",params:{type: schema124.properties.osv.properties.aliases.type},parentSchema:schema124.properties.osv.properties.aliases,data:data6};vErrors = append(vErrors, [err8]);errors++;}if(Array.isArray(data6)){const len0 = data6.length;for(let i0=0; i0<len0; i0++){let data7 = data6[i0];if(typeof data7 !== "string"){const err9 = {instancePath:instancePath+"/osv/aliases/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema124.properties.osv.properties.aliases.items,data:data7};vErrors = append(vErrors, [err9]);errors++;}}}}}else {const err10 = {instancePath:instancePath+"/osv",keyword:"type",params:{type: "object"},parentSchema:schema124.properties.osv,data:data4};vErrors = append(vErrors, [err10]);errors++;}}if(data.finding !== undefined){let data8 = data.finding;if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.osv === undefined){const err11 = {instancePath:instancePath+"/finding",keyword:"required",params:{missingProperty: "osv"},parentSchema:schema124.properties.finding,data:data8};vErrors = append(vErrors, [err11]);errors++;}if(data8.trace === undefined){const err12 = {instancePath:instancePath+"/finding",keyword:"required",params:{missingProperty: "trace"},parentSchema:schema124.properties.finding,data:data8};vErrors = append(vErrors, [err12]);errors++;}if(data8.osv !== undefined){let data9 = data8.osv;if(typeof data9 !== "string"){const err13 = {instancePath:instancePath+"/finding/osv",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.finding.properties.osv,data:data9};vErrors = append(vErrors, [err13]);errors++;}}if(data8.trace !== undefined){let data10 = data8.trace;if(Array.isArray(data10)){if(data10.length < 1){const err14 = {instancePath:instancePath+"/finding/trace",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema124.properties.finding.properties.trace,data:data10};vErrors = append(vErrors, [err14]);errors++;}const len1 = data10.length;for(let i1=0; i1<len1; i1++){let data11 = data10[i1];if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.package !== undefined){let data12 = data11.package;if(typeof data12 !== "string"){const err15 = {instancePath:instancePath+"/finding/trace/" + i1+"/package",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.finding.properties.trace.items.properties.package,data:data12};vErrors = append(vErrors, [err15]);errors++;}}if(data11.receiver !== undefined){let data13 = data11.receiver;if(typeof data13 !== "string"){const err16 = {instancePath:instancePath+"/finding/trace/" + i1+"/receiver",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.finding.properties.trace.items.properties.receiver,data:data13};vErrors = append(vErrors, [err16]);errors++;}}if(data11.function !== undefined){let data14 = data11.function;if(typeof data14 !== "string"){const err17 = {instancePath:instancePath+"/finding/trace/" + i1+"/function",keyword:"type",params:{type: "string"},parentSchema:schema124.properties.finding.properties.trace.items.properties.function,data:data14};vErrors = append(vErrors, [err17]);errors++;}}}else {const err18 = {instancePath:instancePath+"/finding/trace/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema124.properties.finding.properties.trace.items,data:data11};vErrors = append(vErrors, [err18]);errors++;}}}else {const err19 = {instancePath:instancePath+"/finding/trace",keyword:"type",params:{type: "array"},parentSchema:schema124.properties.finding.properties.trace,data:data10};vErrors = append(vErrors, [err19]);errors++;}}}else {const err20 = {instancePath:instancePath+"/finding",keyword:"type",params:{type: "object"},parentSchema:schema124.properties.finding,data:data8};vErrors = append(vErrors, [err20]);errors++;}}}else {const err21 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema124,data};vErrors = append(vErrors, [err21]);errors++;}validate68.errors = vErrors;return errors === 0;}
return module.exports;
},
"OpenvexOutput": function (append) {
const module = {};
"use strict";module.exports = validate69;module.exports.default = validate69;const schema125 = {"title":"OpenvexOutput","type":"object","properties":{"timestamp":{"type":"string"},"statements":{"type":["array","null"],"items":{"type":"object","properties":{"vulnerability":{"type":["object","string"],"properties":{"name":{"type":"string"},"aliases":{"type":["array","null"],"items":{"type":"string"}}},"required":["name"]},"products":{"type":["array","null"],"items":{"type":["object","string"],"properties":{"@id":{"type":"string"},"identifiers":{"$ref":"#/definitions/names"},"hashes":{"$ref":"#/definitions/names"},"subcomponents":{"type":["array","null"],"items":{"type":["object","string"],"properties":{"@id":{"type":"string"},"identifiers":{"$ref":"#/definitions/names"},"hashes":{"$ref":"#/definitions/names"}}}}}}},"subcomponents":{"type":["array","null"],"items":{"type":"string"}},"status":{"type":"string"},"justification":{"type":"string"},"timestamp":{"type":"string"}},"required":["vulnerability","status"]}}},"definitions":{"names":{"type":"object","additionalProperties":{"type":"string"}}},"if":{"required":["statements"]},"else":{"type":"object","properties":{"@context":{"description":"OpenVEX's context","type":"string","pattern":"^https://openvex\\.dev/"}},"required":["@context"]}};const schema126 = {"type":"object","additionalProperties":{"type":"string"}};const pattern34 = new RegExp("^https://openvex\\.dev/", "u");function validate69(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs1 = errors;let valid0 = true;const _errs2 = errors;if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.statements === undefined) && (missing0 = "statements")){const err0 = {};vErrors = append(vErrors, [err0]);errors++;}}var _valid0 = _errs2 === errors;errors = _errs1;if(vErrors !== null){if(_errs1){vErrors.length = _errs1;}else {vErrors = null;}}if(!_valid0){const _errs3 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data["@context"] === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "@context"},parentSchema:schema125.else,data};vErrors = append(vErrors, [err1]);errors++;}if(data["@context"] !== undefined){let data0 = data["@context"];if(typeof data0 === "string"){if(!pattern34.test(data0)){const err2 = {instancePath:instancePath+"/@context",keyword:"pattern",params:{pattern: "^https://openvex\\.dev/"},schema:"^https://openvex\\.dev/",parentSchema:schema125.else.properties["@context"],data:data0};vErrors = append(vErrors, [err2]);errors++;}}else {const err3 = {instancePath:instancePath+"/@context",keyword:"type",params:{type: "string"},schema:schema125.else.properties["@context"].type,parentSchema:schema125.else.properties["@context"],data:data0};vErrors = append(vErrors, [err3]);errors++;}}}else {const err4 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema125.else,data};vErrors = append(vErrors, [err4]);errors++;}var _valid0 = _errs3 === errors;valid0 = _valid0;}if(!valid0){const err5 = {instancePath,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema125,data};vErrors = append(vErrors, [err5]);errors++;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.timestamp !== undefined){let data1 = data.timestamp;if(typeof data1 !== "string"){const err6 = {instancePath:instancePath+"/timestamp",keyword:"type",params:{type: "string"},parentSchema:schema125.properties.timestamp,data:data1};vErrors = append(vErrors, [err6]);errors++;}}if(data.statements !== undefined){let data2 = data.statements;if((!(Array.isArray(data2))) && (data2 !== null)){const err7 = {instancePath:instancePath+"/statements",keyword:"type",params:{type: schema125.properties.statements.type},parentSchema:schema125.properties.statements,data:data2};vErrors = append(vErrors, [err7]);errors++;}if(Array.isArray(data2)){const len0 = data2.length;for(let i0=0; i0<len0; i0++){let data3 = data2[i0];if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(data3.vulnerability === undefined){const err8 = {instancePath:instancePath+"/statements/" + i0,keyword:"required",params:{missingProperty: "vulnerability"},parentSchema:schema125.properties.statements.items,data:data3};vErrors = append(vErrors, [err8]);errors++;}if(data3.status === undefined){const err9 = {instancePath:instancePath+"/statements/" + i0,keyword:"required",params:{missingProperty: "status"},parentSchema:schema125.properties.statements.items,data:data3};vErrors = append(vErrors, [err9]);errors++;}if(data3.vulnerability !== undefined){let data4 = data3.vulnerability;if((!(data4 && typeof data4 == "object" && !Array.isArray(data4))) && (typeof data4 !== "string")){const err10 = {instancePath:instancePath+"/statements/" + i0+"/vulnerability",keyword:"type",params:{type: schema125.properties.statements.items.properties.vulnerability.type},parentSchema:schema125.properties.statements.items.properties.vulnerability,data:data4};vErrors = append(vErrors, [err10]);errors++;}if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.name === undefined){const err11 = {instancePath:instancePath+"/statements/" + i0+"/vulnerability",keyword:"required",params:{missingProperty: "name"},parentSchema:schema125.properties.statements.items.properties.vulnerability,data:data4};vErrors = append(vErrors, [err11]);errors++;}if(data4.name !== undefined){let data5 = data4.name;if(typeof data5 !== "string"){const err12 = {instancePath:instancePath+"/statements/" + i0+"/vulnerability/name",keyword:"type",params:{type: "string"},parentSchema:schema125.properties.statements.items.properties.vulnerability.properties.name,data:data5};vErrors = append(vErrors, [err12]);errors++;}}if(data4.aliases !== undefined){let data6 = data4.aliases;if((!(Array.isArray(data6))) && (data6 !== null)){const err13 = {instancePath:instancePath+"/statements/" + i0+"/vulnerability/aliases",keyword:"type",params:{type: schema125.properties.statements.items.properties.vulnerability.properties.aliases.type},parentSchema:schema125.properties.statements.items.properties.vulnerability.properties.aliases,data:data6};vErrors = append(vErrors, [err13]);errors++;}if(Array.isArray(data6)){const len1 = data6.length;for(let i1=0; i1<len1; i1++){let data7 = data6[i1];if(typeof data7 !== "string"){const err14 = {instancePath:instancePath+"/statements/" + i0+"/vulnerability/aliases/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema125.properties.statements.items.properties.vulnerability.properties.aliases.items,data:data7};vErrors = append(vErrors, [err14]);errors++;}}}}}}if(data3.products !== undefined){let data8 = data3.products;if((!(Array.isArray(data8))) && (data8 !== null)){const err15 = {instancePath:instancePath+"/statements/" + i0+"/products",keyword:"type",params:{type: schema125.properties.statements.items.properties.products.type},parentSchema:schema125.properties.statements.items.properties.products,data:data8};vErrors = append(vErrors, [err15]);errors++;}if(Array.isArray(data8)){const len2 = data8.length;for(let i2=0; i2<len2; i2++){let data9 = data8[i2];if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (typeof data9 !== "string")){const err16 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2,keyword:"type",params:{type: schema125.properties.statements.items.properties.products.items.type},parentSchema:schema125.properties.statements.items.properties.products.items,data:data9};vErrors = append(vErrors, [err16]);errors++;}if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9["@id"] !== undefined){let data10 = data9["@id"];if(typeof data10 !== "string"){const err17 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/@id",keyword:"type",params:{type: "string"},schema:schema125.properties.statements.items.properties.products.items.properties["@id"].type,parentSchema:schema125.properties.statements.items.properties.products.items.properties["@id"],data:data10};vErrors = append(vErrors, [err17]);errors++;}}if(data9.identifiers !== undefined){let data11 = data9.identifiers;if(data11 && typeof data11 == "object" && !Array.isArray(data11)){for(const key0 in data11){let data12 = data11[key0];if(typeof data12 !== "string"){const err18 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/identifiers/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema126.additionalProperties,data:data12};vErrors = append(vErrors, [err18]);errors++;}}}else {const err19 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/identifiers",keyword:"type",params:{type: "object"},parentSchema:schema126,data:data11};vErrors = append(vErrors, [err19]);errors++;}}if(data9.hashes !== undefined){let data13 = data9.hashes;if(data13 && typeof data13 == "object" && !Array.isArray(data13)){for(const key1 in data13){let data14 = data13[key1];if(typeof data14 !== "string"){const err20 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/hashes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema126.additionalProperties,data:data14};vErrors = append(vErrors, [err20]);errors++;}}}else {const err21 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/hashes",keyword:"type",params:{type: "object"},parentSchema:schema126,data:data13};vErrors = append(vErrors, [err21]);errors++;}}if(data9.subcomponents !== undefined){let data15 = data9.subcomponents;if((!(Array.isArray(data15))) && (data15 !== null)){const err22 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/subcomponents",keyword:"type",params:{type: schema125.properties.statements.items.properties.products.items.properties.subcomponents.type},parentSchema:schema125.properties.statements.items.properties.products.items.properties.subcomponents,data:data15};vErrors = append(vErrors, [err22]);errors++;}if(Array.isArray(data15)){const len3 = data15.length;for(let i3=0; i3<len3; i3++){let data16 = data15[i3];if((!(data16 && typeof data16 == "object" && !Array.isArray(data16))) && (typeof data16 !== "string")){const err23 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/subcomponents/" + i3,keyword:"type",params:{type: schema125.properties.statements.items.properties.products.items.properties.subcomponents.items.type},parentSchema:schema125.properties.statements.items.properties.products.items.properties.subcomponents.items,data:data16};vErrors = append(vErrors, [err23]);errors++;}if(data16 && typeof data16 == "object" && !Array.isArray(data16)){if(data16["@id"] !== undefined){let data17 = data16["@id"];if(typeof data17 !== "string"){const err24 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/subcomponents/" + i3+"/@id",keyword:"type",params:{type: "string"},schema:schema125.properties.statements.items.properties.products.items.properties.subcomponents.items.properties["@id"].type,parentSchema:schema125.properties.statements.items.properties.products.items.properties.subcomponents.items.properties["@id"],data:data17};vErrors = append(vErrors, [err24]);errors++;}}if(data16.identifiers !== undefined){let data18 = data16.identifiers;if(data18 && typeof data18 == "object" && !Array.isArray(data18)){for(const key2 in data18){let data19 = data18[key2];if(typeof data19 !== "string"){const err25 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/subcomponents/" + i3+"/identifiers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema126.additionalProperties,data:data19};vErrors = append(vErrors, [err25]);errors++;}}}else {const err26 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/subcomponents/" + i3+"/identifiers",keyword:"type",params:{type: "object"},parentSchema:schema126,data:data18};vErrors = append(vErrors, [err26]);errors++;}}if(data16.hashes !== undefined){let data20 = data16.hashes;if(data20 && typeof data20 == "object" && !Array.isArray(data20)){for(const key3 in data20){let data21 = data20[key3];if(typeof data21 !== "string"){const err27 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/subcomponents/" + i3+"/hashes/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema126.additionalProperties,data:data21};vErrors = append(vErrors, [err27]);errors++;}}}else {const err28 = {instancePath:instancePath+"/statements/" + i0+"/products/" + i2+"/subcomponents/" + i3+"/hashes",keyword:"type",params:{type: "object"},parentSchema:schema126,data:data20};vErrors = append(vErrors, [err28]);errors++;}}}}}}}}}}if(data3.subcomponents !== undefined){let data22 = data3.subcomponents;if((!(Array.isArray(data22))) && (data22 !== null)){const err29 = {instancePath:instancePath+"/statements/" + i0+"/subcomponents",keyword:"type",params:{type: schema125.properties.statements.items.properties.subcomponents.type},parentSchema:schema125.properties.statements.items.properties.subcomponents,data:data22};vErrors = append(vErrors, [err29]);errors++;}if(Array.isArray(data22)){const len4 = data22.length;for(let i4=0; i4<len4; i4++){let data23 = data22[i4];if(typeof data23 !== "string"){const err30 = {instancePath:instancePath+"/statements/" + i0+"/subcomponents/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema125.properties.statements.items.properties.subcomponents.items,data:data23};vErrors = append(vErrors, [err30]);errors++;}}}}if(data3.status !== undefined){let data24 = data3.status;if(typeof data24 !== "string"){const err31 = {instancePath:instancePath+"/statements/" + i0+"/status",keyword:"type",params:{type: "string"},parentSchema:schema125.properties.statements.items.properties.status,data:data24};vErrors = append(vErrors, [err31]);errors++;}}if(data3.justification !== undefined){let data25 = data3.justification;if(typeof data25 !== "string"){const err32 = {instancePath:instancePath+"/statements/" + i0+"/justification",keyword:"type",params:{type: "string"},parentSchema:schema125.properties.statements.items.properties.justification,data:data25};vErrors = append(vErrors, [err32]);errors++;}}if(data3.timestamp !== undefined){let data26 = data3.timestamp;if(typeof data26 !== "string"){const err33 = {instancePath:instancePath+"/statements/" + i0+"/timestamp",keyword:"type",params:{type: "string"},parentSchema:schema125.properties.statements.items.properties.timestamp,data:data26};vErrors = append(vErrors, [err33]);errors++;}}}else {const err34 = {instancePath:instancePath+"/statements/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema125.properties.statements.items,data:data3};vErrors = append(vErrors, [err34]);errors++;}}}}}else {const err35 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema125,data};vErrors = append(vErrors, [err35]);errors++;}validate69.errors = vErrors;return errors === 0;}
return module.exports;
},
"OsvScannerOutput": function (append) {
const module = {};
"use strict";module.exports = validate70;module.exports.default = validate70;const schema130 = {"title":"OsvScannerOutput","type":"object","properties":{"results":{"type":["array","null"],"items":{"type":"object","properties":{"packages":{"type":["array","null"],"items":{"type":"object","properties":{"groups":{"type":["array","null"],"items":{"type":"object","properties":{"ids":{"type":["array","null"],"items":{"type":"string"}},"aliases":{"type":["array","null"],"items":{"type":"string"}},"experimental_analysis":{"$ref":"#/definitions/analysis"},"experimentalAnalysis":{"$ref":"#/definitions/analysis"}},"required":["ids"]}},"vulnerabilities":{"type":["array","null"],"items":{"type":"object","properties":{"id":{"type":"string"},"aliases":{"type":["array","null"],"items":{"type":"string"}}},"required":["id"]}}}}}},"required":["packages"]}}},"required":["results"],"definitions":{"analysis":{"type":"object","additionalProperties":{"type":"object","properties":{"called":{"type":"boolean"},"unimportant":{"type":"boolean"}},"required":["called"]}}},"not":{"$comment":"Semgrep's output has an empty results too, when it finds nothing.","required":["errors"]}};const schema131 = {"type":"object","additionalProperties":{"type":"object","properties":{"called":{"type":"boolean"},"unimportant":{"type":"boolean"}},"required":["called"]}};function validate70(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs1 = errors;const _errs2 = errors;if(errors === _errs2){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.errors === undefined) && (missing0 = "errors")){const err0 = {};vErrors = append(vErrors, [err0]);errors++;}}}var valid0 = _errs2 === errors;if(valid0){const err1 = {instancePath,keyword:"not",params:{},parentSchema:schema130,data};vErrors = append(vErrors, [err1]);errors++;}else {errors = _errs1;if(vErrors !== null){if(_errs1){vErrors.length = _errs1;}else {vErrors = null;}}}if(data && typeof data == "object" && !Array.isArray(data)){if(data.results === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "results"},parentSchema:schema130,data};vErrors = append(vErrors, [err2]);errors++;}if(data.results !== undefined){let data0 = data.results;if((!(Array.isArray(data0))) && (data0 !== null)){const err3 = {instancePath:instancePath+"/results",keyword:"type",params:{type: schema130.properties.results.type},parentSchema:schema130.properties.results,data:data0};vErrors = append(vErrors, [err3]);errors++;}if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(data1 && typeof data1 == "object" && !Array.isArray(data1)){if(data1.packages === undefined){const err4 = {instancePath:instancePath+"/results/" + i0,keyword:"required",params:{missingProperty: "packages"},parentSchema:schema130.properties.results.items,data:data1};vErrors = append(vErrors, [err4]);errors++;}if(data1.packages !== undefined){let data2 = data1.packages;if((!(Array.isArray(data2))) && (data2 !== null)){const err5 = {instancePath:instancePath+"/results/" + i0+"/packages",keyword:"type",params:{type: schema130.properties.results.items.properties.packages.type},parentSchema:schema130.properties.results.items.properties.packages,data:data2};vErrors = append(vErrors, [err5]);errors++;}if(Array.isArray(data2)){const len1 = data2.length;for(let i1=0; i1<len1; i1++){let data3 = data2[i1];if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(data3.groups !== undefined){let data4 = data3.groups;if((!(Array.isArray(data4))) && (data4 !== null)){const err6 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups",keyword:"type",params:{type: schema130.properties.results.items.properties.packages.items.properties.groups.type},parentSchema:schema130.properties.results.items.properties.packages.items.properties.groups,data:data4};vErrors = append(vErrors, [err6]);errors++;}if(Array.isArray(data4)){const len2 = data4.length;for(let i2=0; i2<len2; i2++){let data5 = data4[i2];if(data5 && typeof data5 == "object" && !Array.isArray(data5)){if(data5.ids === undefined){const err7 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2,keyword:"required",params:{missingProperty: "ids"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.groups.items,data:data5};vErrors = append(vErrors, [err7]);errors++;}if(data5.ids !== undefined){let data6 = data5.ids;if((!(Array.isArray(data6))) && (data6 !== null)){const err8 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/ids",keyword:"type",params:{type: schema130.properties.results.items.properties.packages.items.properties.groups.items.properties.ids.type},parentSchema:schema130.properties.results.items.properties.packages.items.properties.groups.items.properties.ids,data:data6};vErrors = append(vErrors, [err8]);errors++;}if(Array.isArray(data6)){const len3 = data6.length;for(let i3=0; i3<len3; i3++){let data7 = data6[i3];if(typeof data7 !== "string"){const err9 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/ids/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.groups.items.properties.ids.items,data:data7};vErrors = append(vErrors, [err9]);errors++;}}}}if(data5.aliases !== undefined){let data8 = data5.aliases;if((!(Array.isArray(data8))) && (data8 !== null)){const err10 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/aliases",keyword:"type",params:{type: schema130.properties.results.items.properties.packages.items.properties.groups.items.properties.aliases.type},parentSchema:schema130.properties.results.items.properties.packages.items.properties.groups.items.properties.aliases,data:data8};vErrors = append(vErrors, [err10]);errors++;}if(Array.isArray(data8)){const len4 = data8.length;for(let i4=0; i4<len4; i4++){let data9 = data8[i4];if(typeof data9 !== "string"){const err11 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/aliases/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.groups.items.properties.aliases.items,data:data9};vErrors = append(vErrors, [err11]);errors++;}}}}if(data5.experimental_analysis !== undefined){let data10 = data5.experimental_analysis;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){for(const key0 in data10){let data11 = data10[key0];if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.called === undefined){const err12 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimental_analysis/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "called"},parentSchema:schema131.additionalProperties,data:data11};vErrors = append(vErrors, [err12]);errors++;}if(data11.called !== undefined){let data12 = data11.called;if(typeof data12 !== "boolean"){const err13 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimental_analysis/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/called",keyword:"type",params:{type: "boolean"},parentSchema:schema131.additionalProperties.properties.called,data:data12};vErrors = append(vErrors, [err13]);errors++;}}if(data11.unimportant !== undefined){let data13 = data11.unimportant;if(typeof data13 !== "boolean"){const err14 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimental_analysis/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/unimportant",keyword:"type",params:{type: "boolean"},parentSchema:schema131.additionalProperties.properties.unimportant,data:data13};vErrors = append(vErrors, [err14]);errors++;}}}else {const err15 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimental_analysis/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "object"},parentSchema:schema131.additionalProperties,data:data11};vErrors = append(vErrors, [err15]);errors++;}}}else {const err16 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimental_analysis",keyword:"type",params:{type: "object"},parentSchema:schema131,data:data10};vErrors = append(vErrors, [err16]);errors++;}}if(data5.experimentalAnalysis !== undefined){let data14 = data5.experimentalAnalysis;if(data14 && typeof data14 == "object" && !Array.isArray(data14)){for(const key1 in data14){let data15 = data14[key1];if(data15 && typeof data15 == "object" && !Array.isArray(data15)){if(data15.called === undefined){const err17 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimentalAnalysis/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "called"},parentSchema:schema131.additionalProperties,data:data15};vErrors = append(vErrors, [err17]);errors++;}if(data15.called !== undefined){let data16 = data15.called;if(typeof data16 !== "boolean"){const err18 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimentalAnalysis/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/called",keyword:"type",params:{type: "boolean"},parentSchema:schema131.additionalProperties.properties.called,data:data16};vErrors = append(vErrors, [err18]);errors++;}}if(data15.unimportant !== undefined){let data17 = data15.unimportant;if(typeof data17 !== "boolean"){const err19 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimentalAnalysis/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/unimportant",keyword:"type",params:{type: "boolean"},parentSchema:schema131.additionalProperties.properties.unimportant,data:data17};vErrors = append(vErrors, [err19]);errors++;}}}else {const err20 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimentalAnalysis/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "object"},parentSchema:schema131.additionalProperties,data:data15};vErrors = append(vErrors, [err20]);errors++;}}}else {const err21 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2+"/experimentalAnalysis",keyword:"type",params:{type: "object"},parentSchema:schema131,data:data14};vErrors = append(vErrors, [err21]);errors++;}}}else {const err22 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/groups/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.groups.items,data:data5};vErrors = append(vErrors, [err22]);errors++;}}}}if(data3.vulnerabilities !== undefined){let data18 = data3.vulnerabilities;if((!(Array.isArray(data18))) && (data18 !== null)){const err23 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/vulnerabilities",keyword:"type",params:{type: schema130.properties.results.items.properties.packages.items.properties.vulnerabilities.type},parentSchema:schema130.properties.results.items.properties.packages.items.properties.vulnerabilities,data:data18};vErrors = append(vErrors, [err23]);errors++;}if(Array.isArray(data18)){const len5 = data18.length;for(let i5=0; i5<len5; i5++){let data19 = data18[i5];if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.id === undefined){const err24 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/vulnerabilities/" + i5,keyword:"required",params:{missingProperty: "id"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.vulnerabilities.items,data:data19};vErrors = append(vErrors, [err24]);errors++;}if(data19.id !== undefined){let data20 = data19.id;if(typeof data20 !== "string"){const err25 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/vulnerabilities/" + i5+"/id",keyword:"type",params:{type: "string"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.vulnerabilities.items.properties.id,data:data20};vErrors = append(vErrors, [err25]);errors++;}}if(data19.aliases !== undefined){let data21 = data19.aliases;if((!(Array.isArray(data21))) && (data21 !== null)){const err26 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/vulnerabilities/" + i5+"/aliases",keyword:"type",params:{type: schema130.properties.results.items.properties.packages.items.properties.vulnerabilities.items.properties.aliases.type},parentSchema:schema130.properties.results.items.properties.packages.items.properties.vulnerabilities.items.properties.aliases,data:data21};vErrors = append(vErrors, [err26]);errors++;}if(Array.isArray(data21)){const len6 = data21.length;for(let i6=0; i6<len6; i6++){let data22 = data21[i6];if(typeof data22 !== "string"){const err27 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/vulnerabilities/" + i5+"/aliases/" + i6,keyword:"type",params:{type: "string"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.vulnerabilities.items.properties.aliases.items,data:data22};vErrors = append(vErrors, [err27]);errors++;}}}}}else {const err28 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1+"/vulnerabilities/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema130.properties.results.items.properties.packages.items.properties.vulnerabilities.items,data:data19};vErrors = append(vErrors, [err28]);errors++;}}}}}else {const err29 = {instancePath:instancePath+"/results/" + i0+"/packages/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema130.properties.results.items.properties.packages.items,data:data3};vErrors = append(vErrors, [err29]);errors++;}}}}}else {const err30 = {instancePath:instancePath+"/results/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema130.properties.results.items,data:data1};vErrors = append(vErrors, [err30]);errors++;}}}}}else {const err31 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema130,data};vErrors = append(vErrors, [err31]);errors++;}validate70.errors = vErrors;return errors === 0;}
return module.exports;
},
"SemgrepOutput": function (append) {
const module = {};
"use strict";module.exports = validate71;module.exports.default = validate71;const schema133 = {"title":"SemgrepOutput","type":"object","properties":{"results":{"type":["array","null"],"items":{"type":"object","properties":{"check_id":{"type":"string"},"extra":{"type":"object","properties":{"sca_info":{"type":"object","properties":{"reachable":{"type":"boolean"},"reachability_rule":{"type":"boolean"}},"required":["reachable"]}}}},"required":["check_id","extra"]}},"errors":{"type":["array","null"],"items":{"type":"object","properties":{"level":{"type":"string"}}}},"paths":{"type":"object","properties":{"scanned":{"type":["array","null"],"items":{"type":"string"}}}}},"required":["results"],"not":{"$comment":"osv-scanner's output has an empty results too, when it finds nothing.","required":["experimental_config"]}};function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs1 = errors;const _errs2 = errors;if(errors === _errs2){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.experimental_config === undefined) && (missing0 = "experimental_config")){const err0 = {};vErrors = append(vErrors, [err0]);errors++;}}}var valid0 = _errs2 === errors;if(valid0){const err1 = {instancePath,keyword:"not",params:{},parentSchema:schema133,data};vErrors = append(vErrors, [err1]);errors++;}else {errors = _errs1;if(vErrors !== null){if(_errs1){vErrors.length = _errs1;}else {vErrors = null;}}}if(data && typeof data == "object" && !Array.isArray(data)){if(data.results === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "results"},parentSchema:schema133,data};vErrors = append(vErrors, [err2]);errors++;}if(data.results !== undefined){let data0 = data.results;if((!(Array.isArray(data0))) && (data0 !== null)){const err3 = {instancePath:instancePath+"/results",keyword:"type",params:{type: schema133.properties.results.type},parentSchema:schema133.properties.results,data:data0};vErrors = append(vErrors, [err3]);errors++;}if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(data1 && typeof data1 == "object" && !Array.isArray(data1)){if(data1.check_id === undefined){const err4 = {instancePath:instancePath+"/results/" + i0,keyword:"required",params:{missingProperty: "check_id"},parentSchema:schema133.properties.results.items,data:data1};vErrors = append(vErrors, [err4]);errors++;}if(data1.extra === undefined){const err5 = {instancePath:instancePath+"/results/" + i0,keyword:"required",params:{missingProperty: "extra"},parentSchema:schema133.properties.results.items,data:data1};vErrors = append(vErrors, [err5]);errors++;}if(data1.check_id !== undefined){let data2 = data1.check_id;if(typeof data2 !== "string"){const err6 = {instancePath:instancePath+"/results/" + i0+"/check_id",keyword:"type",params:{type: "string"},parentSchema:schema133.properties.results.items.properties.check_id,data:data2};vErrors = append(vErrors, [err6]);errors++;}}if(data1.extra !== undefined){let data3 = data1.extra;if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(data3.sca_info !== undefined){let data4 = data3.sca_info;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.reachable === undefined){const err7 = {instancePath:instancePath+"/results/" + i0+"/extra/sca_info",keyword:"required",params:{missingProperty: "reachable"},parentSchema:schema133.properties.results.items.properties.extra.properties.sca_info,data:data4};vErrors = append(vErrors, [err7]);errors++;}if(data4.reachable !== undefined){let data5 = data4.reachable;if(typeof data5 !== "boolean"){const err8 = {instancePath:instancePath+"/results/" + i0+"/extra/sca_info/reachable",keyword:"type",params:{type: "boolean"},parentSchema:schema133.properties.results.items.properties.extra.properties.sca_info.properties.reachable,data:data5};vErrors = append(vErrors, [err8]);errors++;}}if(data4.reachability_rule !== undefined){let data6 = data4.reachability_rule;if(typeof data6 !== "boolean"){const err9 = {instancePath:instancePath+"/results/" + i0+"/extra/sca_info/reachability_rule",keyword:"type",params:{type: "boolean"},parentSchema:schema133.properties.results.items.properties.extra.properties.sca_info.properties.reachability_rule,data:data6};vErrors = append(vErrors, [err9]);errors++;}}}else {const err10 = {instancePath:instancePath+"/results/" + i0+"/extra/sca_info",keyword:"type",params:{type: "object"},parentSchema:schema133.properties.results.items.properties.extra.properties.sca_info,data:data4};vErrors = append(vErrors, [err10]);errors++;}}}else {const err11 = {instancePath:instancePath+"/results/" + i0+"/extra",keyword:"type",params:{type: "object"},parentSchema:schema133.properties.results.items.properties.extra,data:data3};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/results/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema133.properties.results.items,data:data1};vErrors = append(vErrors, [err12]);errors++;}}}}if(data.errors !== undefined){let data7 = data.errors;if((!(Array.isArray(data7))) && (data7 !== null)){const err13 = {instancePath:instancePath+"/errors",keyword:"type",params:{type: schema133.properties.errors.type},parentSchema:schema133.properties.errors,data:data7};vErrors = append(vErrors, [err13]);errors++;}if(Array.isArray(data7)){const len1 = data7.length;for(let i1=0; i1<len1; i1++){let data8 = data7[i1];if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.level !== undefined){let data9 = data8.level;if(typeof data9 !== "string"){const err14 = {instancePath:instancePath+"/errors/" + i1+"/level",keyword:"type",params:{type: "string"},parentSchema:schema133.properties.errors.items.properties.level,data:data9};vErrors = append(vErrors, [err14]);errors++;}}}else {const err15 = {instancePath:instancePath+"/errors/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema133.properties.errors.items,data:data8};vErrors = append(vErrors, [err15]);errors++;}}}}if(data.paths !== undefined){let data10 = data.paths;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.scanned !== undefined){let data11 = data10.scanned;if((!(Array.isArray(data11))) && (data11 !== null)){const err16 = {instancePath:instancePath+"/paths/scanned",keyword:"type",params:{type: schema133.properties.paths.properties.scanned.type},parentSchema:schema133.properties.paths.properties.scanned,data:data11};vErrors = append(vErrors, [err16]);errors++;}if(Array.isArray(data11)){const len2 = data11.length;for(let i2=0; i2<len2; i2++){let data12 = data11[i2];if(typeof data12 !== "string"){const err17 = {instancePath:instancePath+"/paths/scanned/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema133.properties.paths.properties.scanned.items,data:data12};vErrors = append(vErrors, [err17]);errors++;}}}}}else {const err18 = {instancePath:instancePath+"/paths",keyword:"type",params:{type: "object"},parentSchema:schema133.properties.paths,data:data10};vErrors = append(vErrors, [err18]);errors++;}}}else {const err19 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema133,data};vErrors = append(vErrors, [err19]);errors++;}validate71.errors = vErrors;return errors === 0;}
return module.exports;
},
"SnykOutput": function (append) {
const module = {};
"use strict";module.exports = validate72;module.exports.default = validate72;const schema134 = {"title":"SnykOutput","if":{"type":"array"},"then":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/project"}},"else":{"$ref":"#/definitions/project"},"definitions":{"project":{"type":"object","properties":{"ok":{"type":"boolean"},"error":{"type":"string"},"vulnerabilities":{"$ref":"#/definitions/issues"},"filtered":{"type":"object","properties":{"ignore":{"$ref":"#/definitions/issues"}}}},"if":{"required":["error"]},"else":{"required":["vulnerabilities"]},"not":{"$comment":"CycloneDX has vulnerabilities with an id too.","required":["bomFormat"]}},"issues":{"type":["array","null"],"items":{"type":"object","properties":{"id":{"type":"string"},"type":{"type":"string"},"identifiers":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"type":"string"}}},"reachability":{"type":"string"}},"required":["id"]}}}};const schema135 = {"type":"object","properties":{"ok":{"type":"boolean"},"error":{"type":"string"},"vulnerabilities":{"$ref":"#/definitions/issues"},"filtered":{"type":"object","properties":{"ignore":{"$ref":"#/definitions/issues"}}}},"if":{"required":["error"]},"else":{"required":["vulnerabilities"]},"not":{"$comment":"CycloneDX has vulnerabilities with an id too.","required":["bomFormat"]}};const schema136 = {"type":["array","null"],"items":{"type":"object","properties":{"id":{"type":"string"},"type":{"type":"string"},"identifiers":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"type":"string"}}},"reachability":{"type":"string"}},"required":["id"]}};function validate73(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs1 = errors;const _errs2 = errors;if(errors === _errs2){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.bomFormat === undefined) && (missing0 = "bomFormat")){const err0 = {};vErrors = append(vErrors, [err0]);errors++;}}}var valid0 = _errs2 === errors;if(valid0){const err1 = {instancePath,keyword:"not",params:{},parentSchema:schema135,data};vErrors = append(vErrors, [err1]);errors++;}else {errors = _errs1;if(vErrors !== null){if(_errs1){vErrors.length = _errs1;}else {vErrors = null;}}}const _errs4 = errors;let valid1 = true;const _errs5 = errors;if(data && typeof data == "object" && !Array.isArray(data)){let missing1;if((data.error === undefined) && (missing1 = "error")){const err2 = {};vErrors = append(vErrors, [err2]);errors++;}}var _valid0 = _errs5 === errors;errors = _errs4;if(vErrors !== null){if(_errs4){vErrors.length = _errs4;}else {vErrors = null;}}if(!_valid0){const _errs6 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.vulnerabilities === undefined){const err3 = {instancePath,keyword:"required",params:{missingProperty: "vulnerabilities"},parentSchema:schema135.else,data};vErrors = append(vErrors, [err3]);errors++;}}var _valid0 = _errs6 === errors;valid1 = _valid0;}if(!valid1){const err4 = {instancePath,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema135,data};vErrors = append(vErrors, [err4]);errors++;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.ok !== undefined){let data0 = data.ok;if(typeof data0 !== "boolean"){const err5 = {instancePath:instancePath+"/ok",keyword:"type",params:{type: "boolean"},parentSchema:schema135.properties.ok,data:data0};vErrors = append(vErrors, [err5]);errors++;}}if(data.error !== undefined){let data1 = data.error;if(typeof data1 !== "string"){const err6 = {instancePath:instancePath+"/error",keyword:"type",params:{type: "string"},parentSchema:schema135.properties.error,data:data1};vErrors = append(vErrors, [err6]);errors++;}}if(data.vulnerabilities !== undefined){let data2 = data.vulnerabilities;if((!(Array.isArray(data2))) && (data2 !== null)){const err7 = {instancePath:instancePath+"/vulnerabilities",keyword:"type",params:{type: schema136.type},parentSchema:schema136,data:data2};vErrors = append(vErrors, [err7]);errors++;}if(Array.isArray(data2)){const len0 = data2.length;for(let i0=0; i0<len0; i0++){let data3 = data2[i0];if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(data3.id === undefined){const err8 = {instancePath:instancePath+"/vulnerabilities/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema136.items,data:data3};vErrors = append(vErrors, [err8]);errors++;}if(data3.id !== undefined){let data4 = data3.id;if(typeof data4 !== "string"){const err9 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.id,data:data4};vErrors = append(vErrors, [err9]);errors++;}}if(data3.type !== undefined){let data5 = data3.type;if(typeof data5 !== "string"){const err10 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/type",keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.type,data:data5};vErrors = append(vErrors, [err10]);errors++;}}if(data3.identifiers !== undefined){let data6 = data3.identifiers;if(data6 && typeof data6 == "object" && !Array.isArray(data6)){for(const key0 in data6){let data7 = data6[key0];if((!(Array.isArray(data7))) && (data7 !== null)){const err11 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/identifiers/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: schema136.items.properties.identifiers.additionalProperties.type},parentSchema:schema136.items.properties.identifiers.additionalProperties,data:data7};vErrors = append(vErrors, [err11]);errors++;}if(Array.isArray(data7)){const len1 = data7.length;for(let i1=0; i1<len1; i1++){let data8 = data7[i1];if(typeof data8 !== "string"){const err12 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/identifiers/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.identifiers.additionalProperties.items,data:data8};vErrors = append(vErrors, [err12]);errors++;}}}}}else {const err13 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/identifiers",keyword:"type",params:{type: "object"},parentSchema:schema136.items.properties.identifiers,data:data6};vErrors = append(vErrors, [err13]);errors++;}}if(data3.reachability !== undefined){let data9 = data3.reachability;if(typeof data9 !== "string"){const err14 = {instancePath:instancePath+"/vulnerabilities/" + i0+"/reachability",keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.reachability,data:data9};vErrors = append(vErrors, [err14]);errors++;}}}else {const err15 = {instancePath:instancePath+"/vulnerabilities/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema136.items,data:data3};vErrors = append(vErrors, [err15]);errors++;}}}}if(data.filtered !== undefined){let data10 = data.filtered;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.ignore !== undefined){let data11 = data10.ignore;if((!(Array.isArray(data11))) && (data11 !== null)){const err16 = {instancePath:instancePath+"/filtered/ignore",keyword:"type",params:{type: schema136.type},parentSchema:schema136,data:data11};vErrors = append(vErrors, [err16]);errors++;}if(Array.isArray(data11)){const len2 = data11.length;for(let i2=0; i2<len2; i2++){let data12 = data11[i2];if(data12 && typeof data12 == "object" && !Array.isArray(data12)){if(data12.id === undefined){const err17 = {instancePath:instancePath+"/filtered/ignore/" + i2,keyword:"required",params:{missingProperty: "id"},parentSchema:schema136.items,data:data12};vErrors = append(vErrors, [err17]);errors++;}if(data12.id !== undefined){let data13 = data12.id;if(typeof data13 !== "string"){const err18 = {instancePath:instancePath+"/filtered/ignore/" + i2+"/id",keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.id,data:data13};vErrors = append(vErrors, [err18]);errors++;}}if(data12.type !== undefined){let data14 = data12.type;if(typeof data14 !== "string"){const err19 = {instancePath:instancePath+"/filtered/ignore/" + i2+"/type",keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.type,data:data14};vErrors = append(vErrors, [err19]);errors++;}}if(data12.identifiers !== undefined){let data15 = data12.identifiers;if(data15 && typeof data15 == "object" && !Array.isArray(data15)){for(const key1 in data15){let data16 = data15[key1];if((!(Array.isArray(data16))) && (data16 !== null)){const err20 = {instancePath:instancePath+"/filtered/ignore/" + i2+"/identifiers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: schema136.items.properties.identifiers.additionalProperties.type},parentSchema:schema136.items.properties.identifiers.additionalProperties,data:data16};vErrors = append(vErrors, [err20]);errors++;}if(Array.isArray(data16)){const len3 = data16.length;for(let i3=0; i3<len3; i3++){let data17 = data16[i3];if(typeof data17 !== "string"){const err21 = {instancePath:instancePath+"/filtered/ignore/" + i2+"/identifiers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.identifiers.additionalProperties.items,data:data17};vErrors = append(vErrors, [err21]);errors++;}}}}}else {const err22 = {instancePath:instancePath+"/filtered/ignore/" + i2+"/identifiers",keyword:"type",params:{type: "object"},parentSchema:schema136.items.properties.identifiers,data:data15};vErrors = append(vErrors, [err22]);errors++;}}if(data12.reachability !== undefined){let data18 = data12.reachability;if(typeof data18 !== "string"){const err23 = {instancePath:instancePath+"/filtered/ignore/" + i2+"/reachability",keyword:"type",params:{type: "string"},parentSchema:schema136.items.properties.reachability,data:data18};vErrors = append(vErrors, [err23]);errors++;}}}else {const err24 = {instancePath:instancePath+"/filtered/ignore/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema136.items,data:data12};vErrors = append(vErrors, [err24]);errors++;}}}}}else {const err25 = {instancePath:instancePath+"/filtered",keyword:"type",params:{type: "object"},parentSchema:schema135.properties.filtered,data:data10};vErrors = append(vErrors, [err25]);errors++;}}}else {const err26 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema135,data};vErrors = append(vErrors, [err26]);errors++;}validate73.errors = vErrors;return errors === 0;}function validate72(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(!(Array.isArray(data))){const err0 = {};vErrors = append(vErrors, [err0]);errors++;}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs3 = errors;if(Array.isArray(data)){if(data.length < 1){const err1 = {instancePath,keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema134.then,data};vErrors = append(vErrors, [err1]);errors++;}const len0 = data.length;for(let i0=0; i0<len0; i0++){if(!(validate73(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){vErrors = append(vErrors, validate73.errors);errors = vErrors.length;}}}else {const err2 = {instancePath,keyword:"type",params:{type: "array"},parentSchema:schema134.then,data};vErrors = append(vErrors, [err2]);errors++;}var _valid0 = _errs3 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs6 = errors;if(!(validate73(data, {instancePath,parentData,parentDataProperty,rootData}))){vErrors = append(vErrors, validate73.errors);errors = vErrors.length;}var _valid0 = _errs6 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err3 = {instancePath,keyword:"if",params:{failingKeyword: ifClause0},parentSchema:schema134,data};vErrors = append(vErrors, [err3]);errors++;}validate72.errors = vErrors;return errors === 0;}
return module.exports;
},
"JCG call graph": function (append) {
const module = {};
"use strict";module.exports = validate76;module.exports.default = validate76;const schema138 = {"title":"JCG call graph","type":"object","required":["reachableMethods"],"properties":{"reachableMethods":{"type":"array","minItems":1,"items":{"type":"object","required":["method","callSites"],"properties":{"method":{"$ref":"#/definitions/method"},"callSites":{"type":"array","items":{"type":"object","required":["targets"],"properties":{"targets":{"type":"array","items":{"$ref":"#/definitions/method"}}}}}}}}},"definitions":{"method":{"type":"object","required":["name","declaringClass","returnType","parameterTypes"],"properties":{"name":{"type":"string"},"declaringClass":{"type":"string"},"returnType":{"type":"string"},"parameterTypes":{"type":"array","items":{"type":"string"}}}}}};const schema139 = {"type":"object","required":["name","declaringClass","returnType","parameterTypes"],"properties":{"name":{"type":"string"},"declaringClass":{"type":"string"},"returnType":{"type":"string"},"parameterTypes":{"type":"array","items":{"type":"string"}}}};function validate76(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.reachableMethods === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "reachableMethods"},parentSchema:schema138,data};vErrors = append(vErrors, [err0]);errors++;}if(data.reachableMethods !== undefined){let data0 = data.reachableMethods;if(Array.isArray(data0)){if(data0.length < 1){const err1 = {instancePath:instancePath+"/reachableMethods",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema138.properties.reachableMethods,data:data0};vErrors = append(vErrors, [err1]);errors++;}const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(data1 && typeof data1 == "object" && !Array.isArray(data1)){if(data1.method === undefined){const err2 = {instancePath:instancePath+"/reachableMethods/" + i0,keyword:"required",params:{missingProperty: "method"},parentSchema:schema138.properties.reachableMethods.items,data:data1};vErrors = append(vErrors, [err2]);errors++;}if(data1.callSites === undefined){const err3 = {instancePath:instancePath+"/reachableMethods/" + i0,keyword:"required",params:{missingProperty: "callSites"},parentSchema:schema138.properties.reachableMethods.items,data:data1};vErrors = append(vErrors, [err3]);errors++;}if(data1.method !== undefined){let data2 = data1.method;if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.name === undefined){const err4 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method",keyword:"required",params:{missingProperty: "name"},parentSchema:schema139,data:data2};vErrors = append(vErrors, [err4]);errors++;}if(data2.declaringClass === undefined){const err5 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method",keyword:"required",params:{missingProperty: "declaringClass"},parentSchema:schema139,data:data2};vErrors = append(vErrors, [err5]);errors++;}if(data2.returnType === undefined){const err6 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method",keyword:"required",params:{missingProperty: "returnType"},parentSchema:schema139,data:data2};vErrors = append(vErrors, [err6]);errors++;}if(data2.parameterTypes === undefined){const err7 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method",keyword:"required",params:{missingProperty: "parameterTypes"},parentSchema:schema139,data:data2};vErrors = append(vErrors, [err7]);errors++;}if(data2.name !== undefined){let data3 = data2.name;if(typeof data3 !== "string"){const err8 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method/name",keyword:"type",params:{type: "string"},parentSchema:schema139.properties.name,data:data3};vErrors = append(vErrors, [err8]);errors++;}}if(data2.declaringClass !== undefined){let data4 = data2.declaringClass;if(typeof data4 !== "string"){const err9 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method/declaringClass",keyword:"type",params:{type: "string"},parentSchema:schema139.properties.declaringClass,data:data4};vErrors = append(vErrors, [err9]);errors++;}}if(data2.returnType !== undefined){let data5 = data2.returnType;if(typeof data5 !== "string"){const err10 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method/returnType",keyword:"type",params:{type: "string"},parentSchema:schema139.properties.returnType,data:data5};vErrors = append(vErrors, [err10]);errors++;}}if(data2.parameterTypes !== undefined){let data6 = data2.parameterTypes;if(Array.isArray(data6)){const len1 = data6.length;for(let i1=0; i1<len1; i1++){let data7 = data6[i1];if(typeof data7 !== "string"){const err11 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method/parameterTypes/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema139.properties.parameterTypes.items,data:data7};vErrors = append(vErrors, [err11]);errors++;}}}else {const err12 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method/parameterTypes",keyword:"type",params:{type: "array"},parentSchema:schema139.properties.parameterTypes,data:data6};vErrors = append(vErrors, [err12]);errors++;}}}else {const err13 = {instancePath:instancePath+"/reachableMethods/" + i0+"/method",keyword:"type",params:{type: "object"},parentSchema:schema139,data:data2};vErrors = append(vErrors, [err13]);errors++;}}if(data1.callSites !== undefined){let data8 = data1.callSites;if(Array.isArray(data8)){const len2 = data8.length;for(let i2=0; i2<len2; i2++){let data9 = data8[i2];if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9.targets === undefined){const err14 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2,keyword:"required",params:{missingProperty: "targets"},parentSchema:schema138.properties.reachableMethods.items.properties.callSites.items,data:data9};vErrors = append(vErrors, [err14]);errors++;}if(data9.targets !== undefined){let data10 = data9.targets;if(Array.isArray(data10)){const len3 = data10.length;for(let i3=0; i3<len3; i3++){let data11 = data10[i3];if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.name === undefined){const err15 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3,keyword:"required",params:{missingProperty: "name"},parentSchema:schema139,data:data11};vErrors = append(vErrors, [err15]);errors++;}if(data11.declaringClass === undefined){const err16 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3,keyword:"required",params:{missingProperty: "declaringClass"},parentSchema:schema139,data:data11};vErrors = append(vErrors, [err16]);errors++;}if(data11.returnType === undefined){const err17 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3,keyword:"required",params:{missingProperty: "returnType"},parentSchema:schema139,data:data11};vErrors = append(vErrors, [err17]);errors++;}if(data11.parameterTypes === undefined){const err18 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3,keyword:"required",params:{missingProperty: "parameterTypes"},parentSchema:schema139,data:data11};vErrors = append(vErrors, [err18]);errors++;}if(data11.name !== undefined){let data12 = data11.name;if(typeof data12 !== "string"){const err19 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3+"/name",keyword:"type",params:{type: "string"},parentSchema:schema139.properties.name,data:data12};vErrors = append(vErrors, [err19]);errors++;}}if(data11.declaringClass !== undefined){let data13 = data11.declaringClass;if(typeof data13 !== "string"){const err20 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3+"/declaringClass",keyword:"type",params:{type: "string"},parentSchema:schema139.properties.declaringClass,data:data13};vErrors = append(vErrors, [err20]);errors++;}}if(data11.returnType !== undefined){let data14 = data11.returnType;if(typeof data14 !== "string"){const err21 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3+"/returnType",keyword:"type",params:{type: "string"},parentSchema:schema139.properties.returnType,data:data14};vErrors = append(vErrors, [err21]);errors++;}}if(data11.parameterTypes !== undefined){let data15 = data11.parameterTypes;if(Array.isArray(data15)){const len4 = data15.length;for(let i4=0; i4<len4; i4++){let data16 = data15[i4];if(typeof data16 !== "string"){const err22 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3+"/parameterTypes/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema139.properties.parameterTypes.items,data:data16};vErrors = append(vErrors, [err22]);errors++;}}}else {const err23 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3+"/parameterTypes",keyword:"type",params:{type: "array"},parentSchema:schema139.properties.parameterTypes,data:data15};vErrors = append(vErrors, [err23]);errors++;}}}else {const err24 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema139,data:data11};vErrors = append(vErrors, [err24]);errors++;}}}else {const err25 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2+"/targets",keyword:"type",params:{type: "array"},parentSchema:schema138.properties.reachableMethods.items.properties.callSites.items.properties.targets,data:data10};vErrors = append(vErrors, [err25]);errors++;}}}else {const err26 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema138.properties.reachableMethods.items.properties.callSites.items,data:data9};vErrors = append(vErrors, [err26]);errors++;}}}else {const err27 = {instancePath:instancePath+"/reachableMethods/" + i0+"/callSites",keyword:"type",params:{type: "array"},parentSchema:schema138.properties.reachableMethods.items.properties.callSites,data:data8};vErrors = append(vErrors, [err27]);errors++;}}}else {const err28 = {instancePath:instancePath+"/reachableMethods/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema138.properties.reachableMethods.items,data:data1};vErrors = append(vErrors, [err28]);errors++;}}}else {const err29 = {instancePath:instancePath+"/reachableMethods",keyword:"type",params:{type: "array"},parentSchema:schema138.properties.reachableMethods,data:data0};vErrors = append(vErrors, [err29]);errors++;}}}else {const err30 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema138,data};vErrors = append(vErrors, [err30]);errors++;}validate76.errors = vErrors;return errors === 0;}
return module.exports;
},
"Jelly call graph": function (append) {
const module = {};
"use strict";module.exports = validate77;module.exports.default = validate77;const schema141 = {"title":"Jelly call graph","type":"object","required":["files","functions","fun2fun"],"properties":{"entries":{"type":"array","items":{"type":"string"}},"files":{"type":"array","items":{"type":"string"}},"functions":{"if":{"type":"array"},"then":{"type":"array","items":{"$ref":"#/definitions/location"}},"else":{"type":"object","additionalProperties":{"$ref":"#/definitions/location"}}},"fun2fun":{"type":"array","items":{"type":"array","minItems":2,"maxItems":2,"items":{"type":"integer"}}}},"definitions":{"location":{"description":"a location as Jelly does: file, line, column, end line and end column","type":"string","pattern":"^\\d+(:(-?\\d+|\\?)){4}$"}}};const schema142 = {"description":"a location as Jelly does: file, line, column, end line and end column","type":"string","pattern":"^\\d+(:(-?\\d+|\\?)){4}$"};const pattern35 = new RegExp("^\\d+(:(-?\\d+|\\?)){4}$", "u");function validate77(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.files === undefined){const err0 = {instancePath,keyword:"required",params:{missingProperty: "files"},parentSchema:schema141,data};vErrors = append(vErrors, [err0]);errors++;}if(data.functions === undefined){const err1 = {instancePath,keyword:"required",params:{missingProperty: "functions"},parentSchema:schema141,data};vErrors = append(vErrors, [err1]);errors++;}if(data.fun2fun === undefined){const err2 = {instancePath,keyword:"required",params:{missingProperty: "fun2fun"},parentSchema:schema141,data};vErrors = append(vErrors, [err2]);errors++;}if(data.entries !== undefined){let data0 = data.entries;if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(typeof data1 !== "string"){const err3 = {instancePath:instancePath+"/entries/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema141.properties.entries.items,data:data1};vErrors = append(vErrors, [err3]);errors++;}}}else {const err4 = {instancePath:instancePath+"/entries",keyword:"type",params:{type: "array"},parentSchema:schema141.properties.entries,data:data0};vErrors = append(vErrors, [err4]);errors++;}}if(data.files !== undefined){let data2 = data.files;if(Array.isArray(data2)){const len1 = data2.length;for(let i1=0; i1<len1; i1++){let data3 = data2[i1];if(typeof data3 !== "string"){const err5 = {instancePath:instancePath+"/files/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema141.properties.files.items,data:data3};vErrors = append(vErrors, [err5]);errors++;}}}else {const err6 = {instancePath:instancePath+"/files",keyword:"type",params:{type: "array"},parentSchema:schema141.properties.files,data:data2};vErrors = append(vErrors, [err6]);errors++;}}if(data.functions !== undefined){let data4 = data.functions;const _errs10 = errors;let valid5 = true;const _errs11 = errors;if(!(Array.isArray(data4))){const err7 = {};vErrors = append(vErrors, [err7]);errors++;}var _valid0 = _errs11 === errors;errors = _errs10;if(vErrors !== null){if(_errs10){vErrors.length = _errs10;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs13 = errors;if(Array.isArray(data4)){const len2 = data4.length;for(let i2=0; i2<len2; i2++){let data5 = data4[i2];if(typeof data5 === "string"){if(!pattern35.test(data5)){const err8 = {instancePath:instancePath+"/functions/" + i2,keyword:"pattern",params:{pattern: "^\\d+(:(-?\\d+|\\?)){4}$"},schema:"^\\d+(:(-?\\d+|\\?)){4}$",parentSchema:schema142,data:data5};vErrors = append(vErrors, [err8]);errors++;}}else {const err9 = {instancePath:instancePath+"/functions/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema142,data:data5};vErrors = append(vErrors, [err9]);errors++;}}}else {const err10 = {instancePath:instancePath+"/functions",keyword:"type",params:{type: "array"},parentSchema:schema141.properties.functions.then,data:data4};vErrors = append(vErrors, [err10]);errors++;}var _valid0 = _errs13 === errors;valid5 = _valid0;ifClause0 = "then";}else {const _errs18 = errors;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){for(const key0 in data4){let data6 = data4[key0];if(typeof data6 === "string"){if(!pattern35.test(data6)){const err11 = {instancePath:instancePath+"/functions/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"pattern",params:{pattern: "^\\d+(:(-?\\d+|\\?)){4}$"},schema:"^\\d+(:(-?\\d+|\\?)){4}$",parentSchema:schema142,data:data6};vErrors = append(vErrors, [err11]);errors++;}}else {const err12 = {instancePath:instancePath+"/functions/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema142,data:data6};vErrors = append(vErrors, [err12]);errors++;}}}else {const err13 = {instancePath:instancePath+"/functions",keyword:"type",params:{type: "object"},parentSchema:schema141.properties.functions.else,data:data4};vErrors = append(vErrors, [err13]);errors++;}var _valid0 = _errs18 === errors;valid5 = _valid0;ifClause0 = "else";}if(!valid5){const err14 = {instancePath:instancePath+"/functions",keyword:"if",params:{failingKeyword: ifClause0},parentSchema:schema141.properties.functions,data:data4};vErrors = append(vErrors, [err14]);errors++;}}if(data.fun2fun !== undefined){let data7 = data.fun2fun;if(Array.isArray(data7)){const len3 = data7.length;for(let i3=0; i3<len3; i3++){let data8 = data7[i3];if(Array.isArray(data8)){if(data8.length > 2){const err15 = {instancePath:instancePath+"/fun2fun/" + i3,keyword:"maxItems",params:{limit: 2},schema:2,parentSchema:schema141.properties.fun2fun.items,data:data8};vErrors = append(vErrors, [err15]);errors++;}if(data8.length < 2){const err16 = {instancePath:instancePath+"/fun2fun/" + i3,keyword:"minItems",params:{limit: 2},schema:2,parentSchema:schema141.properties.fun2fun.items,data:data8};vErrors = append(vErrors, [err16]);errors++;}const len4 = data8.length;for(let i4=0; i4<len4; i4++){let data9 = data8[i4];if(!((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9)))){const err17 = {instancePath:instancePath+"/fun2fun/" + i3+"/" + i4,keyword:"type",params:{type: "integer"},parentSchema:schema141.properties.fun2fun.items.items,data:data9};vErrors = append(vErrors, [err17]);errors++;}}}else {const err18 = {instancePath:instancePath+"/fun2fun/" + i3,keyword:"type",params:{type: "array"},parentSchema:schema141.properties.fun2fun.items,data:data8};vErrors = append(vErrors, [err18]);errors++;}}}else {const err19 = {instancePath:instancePath+"/fun2fun",keyword:"type",params:{type: "array"},parentSchema:schema141.properties.fun2fun,data:data7};vErrors = append(vErrors, [err19]);errors++;}}}else {const err20 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema141,data};vErrors = append(vErrors, [err20]);errors++;}validate77.errors = vErrors;return errors === 0;}
return module.exports;
},
"PyCG call graph": function (append) {
const module = {};
"use strict";module.exports = validate78;module.exports.default = validate78;const schema144 = {"title":"PyCG call graph","type":"object","additionalProperties":{"type":"array","items":{"type":"string"}}};function validate78(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){for(const key0 in data){let data0 = data[key0];if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(typeof data1 !== "string"){const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema144.additionalProperties.items,data:data1};vErrors = append(vErrors, [err0]);errors++;}}}else {const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "array"},parentSchema:schema144.additionalProperties,data:data0};vErrors = append(vErrors, [err1]);errors++;}}}else {const err2 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema144,data};vErrors = append(vErrors, [err2]);errors++;}validate78.errors = vErrors;return errors === 0;}
return module.exports;
},
};


/***/ }),

/***/ 247:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

// Required on first use: the library builds a collator as it loads, which takes a twentieth of a short run.
exports.s = (purl) => (__nccwpck_require__(141).PackageURL).fromString(purl);


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ns: () => (/* binding */ analyze),
  UD: () => (/* binding */ library_compare),
  fj: () => (/* reexport */ lattice_join),
  Zh: () => (/* binding */ loadDataset),
  A0: () => (/* reexport */ meet),
  qd: () => (/* reexport */ metrics)
});

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: ./src/analyzer/analyzer.js
function isFailure(value) {
    return 'cause' in value;
}

;// CONCATENATED MODULE: ./schema/analyzers.schema.json
const analyzers_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"Analyzers","description":"analyzers.json: the external analyzers to measure.","type":"object","required":["analyzers"],"additionalProperties":false,"properties":{"$schema":{"type":"string"},"analyzers":{"type":"array","items":{"$ref":"#/definitions/analyzerEntry"}}},"definitions":{"language":{"description":"a language name in lower-case letters, such as java, native, node, go or polyglot","type":"string","pattern":"^[a-z]+$"},"analyzerEntry":{"type":"object","required":["name","command"],"additionalProperties":false,"properties":{"name":{"description":"a name for reports","type":"string","pattern":"\\\\S"},"command":{"description":"a shell command that writes the file $REACH_OUTPUT","type":"string","pattern":"\\\\S"},"format":{"enum":["result","richgraph","digraph","jelly","pycg","dot","jcg","govulncheck","osv-scanner","openvex","cyclonedx","semgrep","snyk"]},"role":{"description":"required: the check runs it. compared: only compare and the site do.","enum":["required","compared"]},"languages":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/language"}},"paths":{"type":"array","items":{"description":"a glob pattern from the repository root","type":"string","pattern":"\\\\S"}},"setup":{"type":"string"},"timeoutSeconds":{"type":"number","exclusiveMinimum":0,"maximum":86400},"batch":{"type":"boolean"},"exitCodes":{"description":"The exit codes that mean success. Default: 0.","type":"array","minItems":1,"items":{"type":"integer","minimum":0,"maximum":255}},"silenceMeans":{"description":"For findings: the answer about a vulnerability that the output does not mention.","enum":["unknown","unreachable"]},"omitsUnreachable":{"description":"The tool leaves out what it found unreachable, so an absent function is SU, not U.","type":"boolean"},"onlyReachable":{"description":"The graph holds just what the tool reaches, so a function in it is SR even with no path.","type":"boolean"}}}}}');
;// CONCATENATED MODULE: ./src/model/problem.js
/** The one thrown error: the check could not run at all. Only the entry points catch it. */
class problem_CannotRun extends Error {
    fix;
    constructor(message, fix, options) {
        super(message, options);
        this.fix = fix;
    }
}
function error(details) {
    return { severity: 'error', ...details };
}
function problem_warning(details) {
    return { severity: 'warning', ...details };
}
function isError(problem) {
    return problem.severity === 'error';
}
/** The same problem, where it is not this change's fault. */
function problem_asWarning(problem) {
    return { ...problem, severity: 'warning' };
}
function problem_messageOf(thrown) {
    return thrown instanceof Error ? thrown.message : String(thrown);
}
const SYSTEM_FIXES = {
    ENOSPC: 'Free some disk space and run again.',
    EDQUOT: 'Free some disk space and run again.',
    EFBIG: 'Free some disk space or lift the limit on file size, and run again.',
    EMFILE: 'Lower "jobs", or raise the limit on open files with "ulimit -n".',
    ENFILE: 'Lower "jobs": the system has too many open files.',
    ENOENT: 'Check the path.',
    ENOTDIR: 'Check the path: a part of it is a file.',
    EEXIST: 'Check the path: a part of it is a file.',
    EISDIR: 'Name a file, not a folder.',
    EACCES: 'Check the permissions of that path.',
    EPERM: 'Check the permissions of that path.',
    EROFS: 'Use a path that can be written.',
};
/** Whatever reached an entry point, as a cause and a fix. */
function problem_asCannotRun(thrown) {
    if (thrown instanceof problem_CannotRun)
        return thrown;
    const fix = SYSTEM_FIXES[thrown?.code ?? ''];
    return new problem_CannotRun(problem_messageOf(thrown), fix ?? 'Run again. If it happens again, report it as a bug.', {
        cause: thrown,
    });
}

// EXTERNAL MODULE: ../node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(818);
;// CONCATENATED MODULE: ./src/model/text.js

const LONGEST_QUOTE = 300;
/** Shortens from the middle, since both ends of a symbol or a path tell it from others. */
function clip(text, most) {
    if (text.length <= most)
        return text;
    const half = Math.floor((most - 1) / 2);
    return `${text.slice(0, half)}…${text.slice(-half)}`.replace(/\p{Surrogate}/gu, '');
}
/** Marks a user's value inside a message. Renderers show what is quoted this way as code. */
function text_quote(value) {
    return JSON.stringify(clip(value, LONGEST_QUOTE));
}
/** 3,000. Loading the locale data for this would take longer than checking a sample. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function plural(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
/** By code unit, so that order is the same in every locale. */
function text_compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
/** A symbol id without its `sym:<language>:` prefix. */
function bareName(symbolId) {
    return symbolId.replace(/^sym:[a-z]+:/, '');
}
function readableName({ symbolId, display }) {
    return display ?? bareName(symbolId);
}
function describePath(names, show = (name) => clip(name, 160)) {
    const part = (start, end) => names.slice(start, end).map((name) => show(name));
    const shown = names.length > 12 ? [...part(0, 6), `(${String(names.length - 10)} more)`, ...part(-4)] : part(0);
    return shown.join(' → ');
}
/** " Did you mean …?", or nothing where no candidate is close. */
function suggestion(name, candidates) {
    if (name.length > 1000)
        return '';
    const wanted = name.toLowerCase();
    let best;
    let bestDistance = Math.max(2, Math.floor(bareName(name).length / 3)) + 1;
    for (const candidate of candidates) {
        if (Math.abs(candidate.length - name.length) >= bestDistance)
            continue;
        const apart = (0,mod/* distance */.Io)(wanted, candidate.toLowerCase());
        if (apart < bestDistance)
            [best, bestDistance] = [candidate, apart];
    }
    return best === undefined ? '' : ` Did you mean ${text_quote(best)}?`;
}
/** One word for a POSIX shell, in a command that a person will paste. */
function shellWord(text) {
    return /^[\w./:@+,=-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

;// CONCATENATED MODULE: ./src/model/limits.js


const MIB = 1024 * 1024;
/** Every limit on input. docs/limits.md lists them for users. */
const limits_LIMITS = {
    /** Graphs, runtime facts, coverage and analyzer output. V8 cannot hold a string of 512 MiB. */
    toolOutputBytes: 384 * MIB,
    /** JaCoCo's, LCOV's and Go's. */
    coverageBytes: 128 * MIB,
    /** Methods, rows, or LCOV's lines about files and functions, in all the reports of one import. */
    coverageEntries: 1_000_000,
    dotBytes: 64 * MIB,
    dotEdges: 250_000,
    /** Names, attributes and statements. An edge is five, and each takes about 700 bytes while the file is parsed. */
    dotElements: 2_000_000,
    writtenFileBytes: 64 * MIB,
    signatureBytes: 16 * MIB,
    artifactBytes: 1024 * MIB,
    keyFileBytes: MIB,
    advisoryBytes: 16 * MIB,
    writtenNesting: 64,
    toolNesting: 100_000,
    valuesInFile: 40_000_000,
    targets: 50_000,
    gateTests: 200_000,
    filesInSample: 50_000,
    samples: 100_000,
    /** Past this many names in one sample's paths, further paths keep only their length. */
    pathNamesInSample: 1_000_000,
    problemsOfOneKindInFile: 1000,
};
function limits_tooLarge(file, bytes, limit) {
    return error({
        code: 'limit',
        file,
        line: 1,
        message: `The file has ${grouped(bytes)} bytes; the limit is ${String(limit / MIB)} MiB.`,
        fix: 'Make it smaller: keep the part that the sample is about, or put a large artifact in Git LFS.',
    });
}

// EXTERNAL MODULE: ../node_modules/jsonc-parser/lib/umd/main.js
var main = __nccwpck_require__(105);
;// CONCATENATED MODULE: ./src/json/positions.js




/** Walks JSON text. Only a tool's file can nest past the stack; what lies beyond that point gets no line. */
function walk(text, visitor) {
    try {
        (0,main.visit)(text, visitor, { disallowComments: true });
    }
    catch (thrown) {
        if (!(thrown instanceof RangeError))
            throw thrown;
    }
}
/** These are the results of a run, which the headline counts. There is at most one for each expectation. */
const NEVER_CUT = new Set(['false-allow', 'gate-mismatch', 'target-mismatch']);
/** Errors and warnings are counted apart, so that a cut can never leave a failing file without an error. */
function firstOfEachKind(found) {
    const counts = new Map();
    return found.filter(({ code, severity = 'error' }) => {
        const kind = `${severity} ${code}`;
        const count = (counts.get(kind) ?? 0) + 1;
        counts.set(kind, count);
        return count <= limits_LIMITS.problemsOfOneKindInFile || NEVER_CUT.has(code);
    });
}
/**
 * Makes a file's findings into problems, as many of each kind as the limit allows, and finds their lines in one
 * pass. A value that is absent gets the line of what should hold it.
 */
function locate({ file, text }, found) {
    if (found.length === 0)
        return [];
    const findings = firstOfEachKind(found);
    const root = { below: new Map() };
    const trails = findings.map(({ at }) => placesAlong(root, at));
    const mark = (line, path) => {
        const place = path.reduce((at, step) => at?.below.get(String(step)), root);
        if (place)
            place.line = line + 1;
        return place !== undefined;
    };
    walk(text, {
        onObjectBegin: (_offset, _length, line, _column, path) => mark(line, path()),
        onArrayBegin: (_offset, _length, line, _column, path) => mark(line, path()),
        // A begin that returns false mutes the visitor, until an end handler is there to count it out.
        onObjectEnd: () => undefined,
        onArrayEnd: () => undefined,
        onLiteralValue: (_value, _offset, _length, line, _column, path) => void mark(line, path()),
    });
    return findings.map(({ code, severity = 'error', message, fix, sampleId }, index) => {
        const line = trails[index]?.findLast((place) => place.line !== undefined)?.line ?? 1;
        return { code, severity, message, fix, file, line, ...(sampleId !== undefined && { sampleId }) };
    });
}
function placesAlong(root, path) {
    const trail = [root];
    let place = root;
    for (const step of path) {
        const next = place.below.get(String(step)) ?? { below: new Map() };
        place.below.set(String(step), next);
        trail.push((place = next));
    }
    return trail;
}
function duplicateKeys({ file, text }) {
    const problems = [];
    const open = [];
    walk(text, {
        onObjectBegin: () => void open.push(new Map()),
        onObjectEnd: () => void open.pop(),
        onObjectProperty: (key, _offset, _length, line) => {
            const first = open.at(-1)?.get(key);
            if (first === undefined)
                return void open.at(-1)?.set(key, line + 1);
            const message = `The key ${text_quote(key)} is already set on line ${String(first)}.`;
            const fix = 'Keep one of the two: a reviewer may read the first while programs read the last.';
            problems.push(error({ code: 'duplicate-key', file, line: line + 1, message, fix }));
        },
    });
    return firstOfEachKind(problems);
}

;// CONCATENATED MODULE: ./src/json/shape.js
const [QUOTE, COMMA, COLON, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
    0x22, 0x2c, 0x3a, 0x5b, 0x5c, 0x5d, 0x7b, 0x7d,
];
/** Measures JSON text without building it, so that a file that would exhaust memory is refused first. */
function measureShape(text) {
    let open = 0;
    let depth = 0;
    let keys = 0;
    let values = 1;
    for (let at = 0; at < text.length; at++) {
        const char = text.charCodeAt(at);
        if (char === QUOTE)
            at = endOfString(text, at);
        else if (char === COLON)
            keys++;
        else if (char === COMMA)
            values++;
        else if (char === CLOSE_LIST || char === CLOSE_OBJECT)
            open--;
        else if (char === OPEN_LIST || char === OPEN_OBJECT) {
            values++;
            if (++open > depth)
                depth = open;
        }
    }
    return { depth, keys, values };
}
function endOfString(text, start) {
    for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
        let before = end - 1;
        while (text.charCodeAt(before) === BACKSLASH)
            before--;
        if ((end - before) % 2 === 1)
            return end;
    }
    return text.length;
}
/** Fewer keys here than in the text means that one was written twice. */
function countKeys(value) {
    if (typeof value !== 'object' || value === null)
        return 0;
    let keys = 0;
    if (Array.isArray(value))
        for (const item of value)
            keys += countKeys(item);
    else
        for (const key in value)
            keys += 1 + countKeys(value[key]);
    return keys;
}

;// CONCATENATED MODULE: ./src/json/text.js

const utf8 = new TextDecoder('utf-8', { fatal: true });
/** UTF-8 text without its byte order mark. */
function decodeText(file, content) {
    if (!Buffer.isBuffer(content))
        return { problems: [content] };
    try {
        return { value: utf8.decode(content), problems: [] };
    }
    catch {
        const message = 'The file is not UTF-8 text. It may be UTF-16, which PowerShell writes, or Latin-1.';
        return { problems: [error({ code: 'json-syntax', file, line: 1, message, fix: 'Save it as UTF-8.' })] };
    }
}
function lineAt(text, offset) {
    let line = 1;
    for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
/** Each line that is not blank, with its number. A line ends in LF, CRLF or CR. */
function* filledLines(text) {
    const next = /[^\r\n]*\r?\n?/y;
    for (let start = 0, number = 1; next.test(text) && start < text.length; number++) {
        const line = text.slice(start, next.lastIndex).trim();
        if (line !== '')
            yield [line, number];
        start = next.lastIndex;
    }
}

;// CONCATENATED MODULE: ./src/json/syntax.js





const CAUSES = {
    CommaExpected: ['A comma is missing before', 'Put a comma after the value before it.'],
    ColonExpected: ['A colon is missing before', 'Put a colon after the key.'],
    CloseBraceExpected: ['A closing brace is missing at', 'Close the object, or restore a file cut short.'],
    CloseBracketExpected: ['A closing bracket is missing at', 'Close the list, or restore a file cut short.'],
    EndOfFileExpected: ['The JSON value has already ended before', 'Keep one JSON value in the file.'],
    UnexpectedEndOfString: ['A string is not closed:', 'End it with a double quote, on the same line.'],
    InvalidEscapeCharacter: ['A backslash is not escaped in', 'Write two backslashes, or / in a path.'],
    InvalidUnicode: ['A backslash is not escaped in', 'Write two backslashes, or / in a path.'],
    InvalidCharacter: ['A raw tab or control character stands in', 'Write it as an escape, or remove it.'],
};
/** Says why text that JSON.parse refused is not JSON. */
function syntaxProblem({ file, text }) {
    const [offset, message, fix] = wholeFileCause(text) ?? firstSyntaxError(text);
    return error({ code: 'json-syntax', file, line: lineAt(text, offset), message, fix });
}
function wholeFileCause(text) {
    if (text.trim() === '')
        return [0, 'The file is empty.', 'Restore or write its content.'];
    if (text.startsWith('version https://git-lfs')) {
        return [0, 'The file is a Git LFS pointer.', 'Commit the file itself: only artifacts may be in LFS.'];
    }
    if (text.includes('\0')) {
        return [0, 'The file has NUL bytes, as UTF-16 text and binary files do.', 'Save it as UTF-8.'];
    }
    const marker = text.search(/^(<{7}|={7}|>{7})( |\r?$)/m);
    if (marker === -1)
        return undefined;
    return [marker, 'A merge conflict marker is left in the file.', 'Finish the merge and delete the markers.'];
}
function firstSyntaxError(text) {
    let found;
    walk(text, {
        onError: (code, offset, length) => {
            found = diagnose(text, (0,main.printParseErrorCode)(code), offset, length);
            throw new RangeError('stop at the first error');
        },
    });
    return found ?? [0, 'The file is not valid JSON.', 'Check it with a JSON parser, or write it again.'];
}
function diagnose(text, code, offset, length) {
    const token = text.slice(offset, offset + Math.min(length, 60));
    const before = text.slice(0, offset).trimEnd();
    if (code === 'InvalidCommentToken' || token.startsWith('#')) {
        return [offset, 'JSON allows no comments.', 'Delete the comment, or move its words into a text field.'];
    }
    if ((token === '}' || token === ']') && before.endsWith(',')) {
        return [before.length - 1, 'JSON allows no trailing comma.', 'Delete the comma after the last item.'];
    }
    const [cause, fix] = CAUSES[code] ?? [
        'JSON does not allow',
        'Put keys and text in straight double quotes, and write true, false and null in lower case.',
    ];
    if (token !== '')
        return [offset, `${cause} ${text_quote(token)}.`, fix];
    return [before.length, 'The file ends before its JSON does.', 'Close what is open, or restore the file.'];
}

;// CONCATENATED MODULE: ./src/json/read.js






/** A file that people write: small, shallow, and checked for duplicate keys. */
function readWrittenJson(file, content, schema) {
    const { value: text, problems } = decodeText(file, content);
    if (text === undefined)
        return refused({ file, text: '' }, problems);
    const source = { file, text };
    const shape = measureShape(text);
    const excess = shapeProblem(file, shape, limits_LIMITS.writtenNesting);
    if (excess)
        return refused(source, [excess]);
    const document = parse(source, schema);
    if (document.raw === undefined || countKeys(document.raw) === shape.keys)
        return document;
    return { ...document, problems: [...duplicateKeys(source), ...document.problems] };
}
/** A file that a tool wrote: it may be large, so positions are found only when something is wrong. */
function readToolJson(file, content, schema) {
    const { value: text, problems } = decodeText(file, content);
    return text === undefined ? refused({ file, text: '' }, problems) : read_parseToolJson({ file, text }, schema);
}
function read_parseToolJson(source, schema) {
    const couldExceed = source.text.length > limits_LIMITS.toolNesting;
    const excess = couldExceed && shapeProblem(source.file, measureShape(source.text), limits_LIMITS.toolNesting);
    return excess ? refused(source, [excess]) : parse(source, schema);
}
function parse(source, schema) {
    const { file, text } = source;
    let raw;
    try {
        raw = JSON.parse(text);
    }
    catch {
        return refused(source, [syntaxProblem(source)]);
    }
    if (schema.accepts(raw))
        return { file, text, raw, value: raw, findings: [], problems: [] };
    const findings = schema.findings();
    return { file, text, raw, findings, problems: locate(source, findings) };
}
function refused(source, problems) {
    return { ...source, findings: [], problems };
}
function shapeProblem(file, { depth, values }, mostDepth) {
    const refuse = (message, fix) => error({ code: 'limit', file, line: 1, message, fix });
    if (depth > mostDepth) {
        return refuse(`The JSON nests ${String(depth)} levels deep; the limit is ${String(mostDepth)}.`, 'Flatten it.');
    }
    if (values <= limits_LIMITS.valuesInFile)
        return undefined;
    const message = `The JSON holds ${String(values)} values; the limit is ${String(limits_LIMITS.valuesInFile)}.`;
    return refuse(message, 'Leave out what the sample is not about.');
}
/** A field of something that may not be an object at all. */
function fieldOf(value, key) {
    return typeof value === 'object' && value !== null ? value[key] : undefined;
}
function textFieldOf(value, key) {
    const field = fieldOf(value, key);
    return typeof field === 'string' && field !== '' ? field : undefined;
}
function listFieldOf(value, key) {
    const field = fieldOf(value, key);
    return Array.isArray(field) ? field : [];
}

;// CONCATENATED MODULE: ./src/model/collections.js
/** Map.groupBy, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The item at an index that the caller knows to be in range. */
function itemAt(items, index) {
    return items[index];
}
/** flatMap, which in Node 20 is too slow for what runs once a sample. */
function concatenated(items, listOf) {
    const all = [];
    for (const item of items)
        for (const each of listOf(item))
            all.push(each);
    return all;
}

;// CONCATENATED MODULE: ./src/model/layout.js
const MANIFEST = 'manifest.json';
const GROUND_TRUTH = 'ground-truth.json';
const GRAPH = 'richgraph-v1.json';
const RUNTIME_FACTS = 'runtime-facts.ndjson';
const SIGNATURES = 'signatures/';
const ARTIFACTS = 'artifacts/';
const layout_ROSTER = 'annotators.json';
const layout_ROSTER_SIGNATURES = 'roster-signatures/';
const layout_ANALYZERS = 'analyzers.json';
const layout_KNOWN_FAILURES = 'known-failures.json';
const layout_REMOVED = 'removed/';
/** What the paths inside a folder start with. Paths use `/`, and the root is `.`. */
function layout_prefixOf(folder) {
    return folder === '.' ? '' : `${folder}/`;
}
function layout_isWithin(path, folder) {
    return path === folder || path.startsWith(layout_prefixOf(folder));
}
const MARKER = /\/(?:manifest|ground-truth)\.json$/;
/** The folder of a file whose name makes that folder a sample. */
function markedFolder(path) {
    return MARKER.test(path) ? path.slice(0, path.lastIndexOf('/')) : undefined;
}

;// CONCATENATED MODULE: ../node_modules/p-map/index.js
function pMap(iterable, mapper, options) {
	return mapConcurrently(iterable, mapper, options, false);
}

function pMapSettled(iterable, mapper, options) {
	return mapConcurrently(iterable, mapper, options, true);
}

function pMapKeyed(input, mapper, options) {
	return mapKeyed(input, mapper, options, false);
}

function pMapSettledKeyed(input, mapper, options) {
	return mapKeyed(input, mapper, options, true);
}

// Like `Promise.allKeyed` and `Promise.allSettledKeyed`, with a mapper, and for a `Map` too. Each value travels with its key, so a skipped key, which leaves no slot in the result, cannot shift the keys after it.
async function mapKeyed(input, mapper, options, isSettled) {
	const entries = getKeyedEntries(input);

	// After the values have their handlers, like the other argument errors, which `mapConcurrently` checks. It cannot check this one, as it gets the wrapper below as its mapper.
	if (typeof mapper !== 'function') {
		throw new TypeError('Mapper function is required');
	}

	const mappedEntries = await mapConcurrently(entries, async ([key, inputResult]) => {
		try {
			if (inputResult.status === 'rejected') {
				throw inputResult.reason;
			}

			const result = await mapper(inputResult.value, key);

			if (result === pMapSkip || result === pMapStop) {
				return result;
			}

			return [key, isSettled ? {status: 'fulfilled', value: result} : result];
		} catch (error) {
			if (!isSettled) {
				throw error;
			}

			return [key, {status: 'rejected', reason: error}];
		}
	}, options, false);

	if (input instanceof Map) {
		return new Map(mappedEntries);
	}

	// A null prototype, like `Promise.allKeyed`, so a key like `__proto__` or `toString` is an own property like any other.
	return Object.setPrototypeOf(Object.fromEntries(mappedEntries), null);
}

// The engine behind all the functions, except `pMapIterable`. With `isSettled`, an element or a mapper that rejects gives a `{status: 'rejected'}` result instead of an error, like `Promise.allSettled`, so `stopOnError` does not apply.
async function mapConcurrently(
	iterable,
	mapper,
	{
		concurrency = Number.POSITIVE_INFINITY,
		stopOnError = true,
		signal,
	} = {},
	isSettled,
) {
	return new Promise((resolve_, reject_) => {
		validateOptions(iterable, mapper, concurrency);

		const result = [];
		// Stage the errors by index, like `result`, so they are reported in input order.
		const errors = [];
		let skippedCount = 0;
		let isResolved = false;
		let isIterableDone = false;
		let doneIndex = Number.POSITIVE_INFINITY;
		let currentIndex = 0;
		// The number of elements at the start that have finished. An element below `doneIndex` has finished once its value is in `result` or its error is in `errors`, so this only moves up.
		let finishedCount = 0;
		const iterator = getIterator(iterable);

		const signalListener = () => {
			reject(signal.reason);
		};

		const cleanup = () => {
			signal?.removeEventListener('abort', signalListener);
		};

		const resolve = value => {
			resolve_(value);
			cleanup();
		};

		const reject = reason => {
			if (isResolved) {
				return;
			}

			isResolved = true;
			reject_(reason);
			cleanup();

			if (!isIterableDone) {
				closeIterator(iterator);
			}
		};

		if (signal) {
			if (signal.aborted) {
				reject(signal.reason);
				return;
			}

			signal.addEventListener('abort', signalListener, {once: true});
		}

		const pull = createPuller(iterator);

		// Settle only once the source is done, or a mapper stopped, and every earlier pull and mapper has finished. A pull before the `done` or the stop can still produce an element, while pulls after it do not affect the result.
		const settleIfFinished = () => {
			if (isResolved || doneIndex === Number.POSITIVE_INFINITY) {
				return;
			}

			while (finishedCount < doneIndex && (Object.hasOwn(result, finishedCount) || Object.hasOwn(errors, finishedCount))) {
				finishedCount++;
			}

			if (finishedCount < doneIndex) {
				return;
			}

			if (!stopOnError) {
				const collectedErrors = [];

				for (let index = 0; index < Math.min(doneIndex, errors.length); index++) {
					if (Object.hasOwn(errors, index)) {
						collectedErrors.push(errors[index]);
					}
				}

				if (collectedErrors.length > 0) {
					reject(new AggregateError(collectedErrors)); // eslint-disable-line unicorn/error-message
					return;
				}
			}

			isResolved = true;

			// A stop ended the result before the source did, so close it, like `for await` does on a `break`. Not at the stop itself, as a source that settles its `next()` calls out of call order may still owe an earlier element, and closing could drop it.
			if (!isIterableDone) {
				closeIterator(iterator);
			}

			// `done` is final, like `for await`, so a `done` that lands between two elements ends
			// the result there and everything the source produced past it is dropped. A stop cuts it the same way.
			const lastIndex = Math.min(doneIndex, result.length);

			// Every index below `lastIndex` has a value: an index only goes unassigned when its pull reported `done` or its mapper returned `pMapStop`, and the lowest such index is `doneIndex`. So the array is dense below `lastIndex`, and the fast path can hand it over untouched.
			if (lastIndex === result.length && skippedCount === 0) {
				resolve(result);
				return;
			}

			// Otherwise this drops the skipped results and whatever the `done` or the stop cut off.
			resolve(result.slice(0, lastIndex).filter(value => value !== pMapSkip));
		};

		const next = async () => {
			// After a `done` or a stop, a pull would take an item nobody is going to map, which a one-shot source, like a queue, would lose.
			if (isResolved || currentIndex >= doneIndex) {
				return;
			}

			// Take the index when the pull starts, not when it resolves, so a source that settles
			// its `next()` calls out of call order still gets the right position.
			const index = currentIndex++;

			let nextItem;
			try {
				nextItem = await pull();
			} catch (error) {
				if (index < doneIndex) {
					throw error;
				}

				settleIfFinished();
				return;
			}

			if (nextItem.done) {
				doneIndex = Math.min(doneIndex, index);
				isIterableDone = true;
				settleIfFinished();
				return;
			}

			// Intentionally detached
			const runner = (async () => {
				try {
					const element = await nextItem.value;

					if (isResolved || index >= doneIndex) {
						return;
					}

					const value = await mapper(element, index);

					// Ignore an item produced after an earlier pull reported `done` or an earlier mapper returned `pMapStop`.
					if (index >= doneIndex) {
						return;
					}

					// A stop ends the result here, like a `done` from the source, so settling waits only for the earlier elements.
					if (value === pMapStop) {
						doneIndex = index;
						return;
					}

					if (value === pMapSkip) {
						skippedCount++;
					}

					result[index] = isSettled && value !== pMapSkip ? {status: 'fulfilled', value} : value;
				} catch (error) {
					if (index >= doneIndex) {
						return;
					}

					if (isSettled) {
						result[index] = {status: 'rejected', reason: error};
					} else if (stopOnError) {
						reject(error);
						return;
					} else {
						errors[index] = error;
					}
				} finally {
					settleIfFinished();
				}

				// If the iterable throws we can't really continue regardless of `stopOnError` state
				// since an iterable is likely to continue throwing after it throws once.
				// If we continue calling `next()` indefinitely we will likely end up
				// in an infinite loop of failed iteration.
				try {
					await next();
				} catch (error) {
					reject(error);
				}
			})();

			// Link the runner to the returned promise, so the async stack trace of a mapper error reaches the caller. Nothing awaits the runner, so the trace would stop there, but V8 follows a reaction that resolves another promise. The link never settles, so it never resolves the returned promise. It is a new promise for each runner, as a shared one would keep a reaction for every element.
			runner.then(() => new Promise(() => {})).then(resolve_);
		};

		// Create the concurrent runners in a detached (non-awaited)
		// promise. We need this so we can await the `next()` calls
		// to stop creating runners before hitting the concurrency limit
		// if the iterable has already been marked as done or a mapper stopped.
		// NOTE: We *must* do this for async iterators otherwise we'll spin up
		// infinite `next()` calls by default and never start the event loop.
		(async () => {
			for (let index = 0; index < concurrency; index++) {
				try {
					// eslint-disable-next-line no-await-in-loop
					await next();
				} catch (error) {
					reject(error);
					break;
				}

				if (isResolved || currentIndex >= doneIndex) {
					break;
				}
			}
		})();
	});
}

function pMapIterable(
	iterable,
	mapper,
	{
		concurrency = Number.POSITIVE_INFINITY,
		backpressure = concurrency,
		preserveOrder = true,
	} = {},
) {
	validateOptions(iterable, mapper, concurrency);

	if (!isLimit(backpressure, concurrency)) {
		throw new TypeError(`Expected \`backpressure\` to be an integer from \`concurrency\` (${concurrency}) and up or \`Infinity\`, got \`${backpressure}\` (${typeof backpressure})`);
	}

	return {
		[Symbol.asyncIterator]() {
			// `isDone` lives outside the generator so the wrapper below can set it the moment the
			// consumer asks to stop. The generator is suspended on a pending `next()` at that point,
			// so its `finally` would not run until much later and workers finishing in the meantime
			// would keep pulling and mapping input for nobody.
			let isDone = false;

			const generator = (async function * () {
				const iterator = getIterator(iterable);

				// Results are consumed from the front with a moving `headIndex` instead of `shift()`.
				// `shift()` moves every remaining entry, which is O(n) per element and made the whole
				// run O(n²) whenever `backpressure` let the array grow, which is the default.
				let promises = [];
				let headIndex = 0;
				let isIterableDone = false;

				// The lowest index whose pull reported `done`. Without `preserveOrder`, the pulls after it have their slots given back, so their errors are dropped.
				let doneIndex = Number.POSITIVE_INFINITY;

				// An element that is being read, or is waiting for a mapper, does not hold a mapper slot, so the next element can be read while the mappers run. Those elements have their own cap of `concurrency`, so the source never sees more than `concurrency` overlapping `next()` calls, even with `backpressure: Infinity`. `backpressure` caps everything in flight together.
				let readingCount = 0;
				let runningMappersCount = 0;

				// The workers waiting for a mapper slot, in the order they started waiting. A finished mapper hands its slot to the oldest one.
				const mapperWaiters = new Map();
				let mapperWaiterCount = 0;
				let wokenMapperWaiterCount = 0;

				const releaseMapperSlot = () => {
					if (wokenMapperWaiterCount === mapperWaiterCount) {
						runningMappersCount--;
						return;
					}

					mapperWaiters.get(wokenMapperWaiterCount)();
					mapperWaiters.delete(wokenMapperWaiterCount++);
				};

				let index = 0;

				// The lowest index whose mapper returned `pMapStop`, or, with `preserveOrder`, whose pull, element, or mapper threw. The stream ends there, like a `break` or a `throw` in a loop. Once it is set, nothing past it is pulled, and no pending element past it is mapped, while the earlier elements still finish and are yielded first. `isDone` cannot do this, as it would drop the values of the earlier elements too.
				let stopIndex = Number.POSITIVE_INFINITY;

				// Without `preserveOrder`, each spawn still takes a slot in `promises`, so `backpressure` counts the same, but the slots are filled in the order the workers settle rather than the order they were spawned in, so the consumer gets whichever result is ready first. A worker always fills the oldest empty slot, at `fillIndex`. An empty slot is `undefined`, and a filled one holds the result itself rather than a promise, so a result costs a promise only when the consumer has to wait for it, through `wake`.
				let fillIndex = 0;
				let wake;

				// The indexes of the pulls whose worker has not filled a slot yet, without `preserveOrder`.
				const unfilledIndexes = new Set();

				// The consumer waits only when the head is empty, and then the oldest empty slot is the head, so the first fill wakes it.
				const fillSlot = result => {
					promises[fillIndex++] = result;
					wake?.(result);
					wake = undefined;
				};

				const pull = createPuller(iterator);

				function trySpawn() {
					// Do not spawn once the consumer is gone, the source is done, or the stream ends at an earlier element. The pull would be wasted work, and for a one-shot source, like a queue, it takes an item nobody is going to ask for.
					if (isDone || isIterableDone || index > stopIndex || readingCount >= concurrency || promises.length - headIndex >= backpressure) {
						return;
					}

					readingCount++;

					// Take the index when the pull starts, not when it resolves, so a source that
					// settles its `next()` calls out of call order still gets the right position.
					const currentIndex = index++;

					// Errors must be returned as a value instead of rejecting, otherwise a promise that
					// the consumer abandons after an earlier error becomes an unhandled rejection.
					const promise = (async () => {
						try {
							let element;
							try {
								const {done, value} = await pull();

								if (done) {
									isIterableDone = true;
									doneIndex = Math.min(doneIndex, currentIndex);
									return {done: true};
								}

								// Spawn if still below the reading and backpressure limits
								trySpawn();

								element = await value;

								if (runningMappersCount < concurrency) {
									runningMappersCount++;
								} else {
									// `releaseMapperSlot` hands the slot over without decrementing `runningMappersCount`, so it is already counted.
									await new Promise(resolve => {
										mapperWaiters.set(mapperWaiterCount++, resolve);
									});
								}
							} finally {
								readingCount--;
							}

							// Spawn now that this element is no longer waiting for a mapper, so the next one is read while this one is mapped
							trySpawn();

							let returnValue;
							try {
								// The consumer stopped iterating, or the stream ends before this element, while this element was being read or waiting for a mapper, so drop it instead of doing work nobody will consume.
								if (isDone || currentIndex > stopIndex) {
									return {done: false, value: pMapSkip};
								}

								returnValue = await mapper(element, currentIndex);
							} finally {
								releaseMapperSlot();
							}

							if (returnValue === pMapStop) {
								stopIndex = Math.min(stopIndex, currentIndex);
							}

							return {done: false, value: returnValue};
						} catch (error) {
							// With `preserveOrder`, the error is thrown at its own position, after the results before it, so those still finish. Without it, the error is thrown as soon as it settles, so nothing still pending can be yielded anymore.
							// An error from a pull after the end of the source is dropped, as `done` is final, so it must have no effect. `doneIndex` is set before the worker that saw `done` settles, so its slot hand-back runs before the delivery check of any error that sees it here, and the two always agree.
							if (preserveOrder) {
								stopIndex = Math.min(stopIndex, currentIndex);
							} else if (currentIndex < doneIndex) {
								isDone = true;
							}

							return {error};
						}
					})();

					if (preserveOrder) {
						promises.push(promise);
						return;
					}

					promises.push(undefined);

					unfilledIndexes.add(currentIndex);

					// The worker never rejects, as errors are returned as a value.
					// The slot is filled here, a tick after the worker settles, rather than by the worker itself, for the same reason the consumer awaits a filled slot: so the consumer never runs, and pulls, earlier.
					promise.then(result => {
						// The slot was already given back, as the pull came after the end of the source.
						if (!unfilledIndexes.delete(currentIndex)) {
							return;
						}

						if (result.done) {
							// The pulls made after this one came after the end of the source, and a source like a queue may never answer them, so give their slots back now instead of waiting on them.
							for (const unfilledIndex of unfilledIndexes) {
								if (unfilledIndex > currentIndex) {
									unfilledIndexes.delete(unfilledIndex);
									fillSlot({done: true});
								}
							}
						}

						fillSlot(result);
					});
				}

				trySpawn();

				try {
					while (headIndex < promises.length) {
						// Without `preserveOrder`, a filled slot holds the result itself, and it is still awaited. That takes one tick, like awaiting a settled promise, so the consumer, and its `trySpawn()`, never run earlier than with a promise in the slot. Taking a ready result without the tick can make the consumer pull before it sees a stop or the end of the source, and a one-shot source, like a queue, would lose that item.
						// eslint-disable-next-line no-await-in-loop
						const result = await (promises[headIndex] ?? new Promise(resolve => {
							wake = resolve;
						}));
						const {done, value} = result;

						// Release the entry instead of leaving it for a `shift()` to move, and drop the
						// consumed prefix once it is at least half the array. That keeps the backing
						// store proportional to the results still in flight rather than to the total
						// ever spawned, which matters for an endless source, while costing one copy per
						// half of the array, so it stays O(1) per element.
						promises[headIndex] = undefined;
						headIndex++;

						if (headIndex * 2 >= promises.length) {
							promises = promises.slice(headIndex);
							fillIndex -= headIndex;
							headIndex = 0;
						}

						if (Object.hasOwn(result, 'error')) {
							throw result.error;
						}

						if (done) {
							// Without `preserveOrder`, the `done` can arrive while other workers are still running.
							if (preserveOrder) {
								return;
							}

							continue;
						}

						// The stream ends where the stop would have been yielded: after the earlier elements with `preserveOrder`, and after the results that were ready before it without.
						if (value === pMapStop) {
							return;
						}

						// Spawn if just dropped below the backpressure limit and still below the reading limit
						trySpawn();

						// A `pMapSkip` result stays in `promises` and is stepped over here. Splicing it out
						// in the worker instead would make every skip an O(n) scan and move, so a run of
						// skips would be O(n²).
						if (value === pMapSkip) {
							continue;
						}

						yield value;
					}
				} finally {
					// Stop pulling input once the consumer stops iterating, otherwise pending skipped mappers keep spawning work.
					isDone = true;

					if (!isIterableDone) {
						closeIterator(iterator);
					}
				}
			})();

			// Override `return()` and `throw()` on the generator itself instead of wrapping it, so it
			// keeps what it inherits, like `Symbol.asyncDispose` for `await using`, and `next()` stays
			// the native one. Plain functions, not `async`: the generator already returns a promise,
			// and an `async` function would wrap it in two more promises and two more microtask hops.
			const {return: generatorReturn, throw: generatorThrow} = generator;

			generator.return = value => {
				isDone = true;
				return generatorReturn.call(generator, value);
			};

			generator.throw = error => {
				isDone = true;
				return generatorThrow.call(generator, error);
			};

			return generator;
		},
	};
}

const pMapSkip = Symbol('skip');

const pMapStop = Symbol('stop');

// The checks `pMap` and `pMapIterable` share, so both reject the same input the same way.
// `mapConcurrently` runs this inside its promise, so a bad argument rejects rather than throws.
function validateOptions(iterable, mapper, concurrency) {
	// Optional chaining, so a nullish input gets this message rather than Node's internal
	// "null is not iterable".
	if (iterable?.[Symbol.iterator] === undefined && iterable?.[Symbol.asyncIterator] === undefined) {
		throw new TypeError(`Expected \`input\` to be either an \`Iterable\` or \`AsyncIterable\`, got (${typeof iterable})`);
	}

	if (typeof mapper !== 'function') {
		throw new TypeError('Mapper function is required');
	}

	if (!isLimit(concurrency, 1)) {
		throw new TypeError(`Expected \`concurrency\` to be an integer from 1 and up or \`Infinity\`, got \`${concurrency}\` (${typeof concurrency})`);
	}
}

// Whether the value is an integer from `minimum` and up, or `Infinity`, as `concurrency` and `backpressure` must be.
function isLimit(value, minimum) {
	return (Number.isSafeInteger(value) && value >= minimum) || value === Number.POSITIVE_INFINITY;
}

// Read the entries of a `Map`, or else the own enumerable keys, strings and symbols, in the order and the way `Promise.allKeyed` does, all up front. Each value gets a handler right away, also like `Promise.allKeyed`, so a value that rejects before a mapper slot reaches it is not an unhandled rejection.
function getKeyedEntries(input) {
	if (input === null || (typeof input !== 'object' && typeof input !== 'function')) {
		throw new TypeError(`Expected \`input\` to be an object, got (${input === null ? 'null' : typeof input})`);
	}

	const entries = [];

	const addEntry = (key, value) => {
		// Resolve the whole entry, so the engine checks termination after the value settles and before the mapper runs.
		entries.push(Promise.resolve(value).then(
			value => [key, {status: 'fulfilled', value}],
			error => [key, {status: 'rejected', reason: error}],
		));
	};

	if (input instanceof Map) {
		for (const [key, value] of input) {
			addEntry(key, value);
		}
	} else {
		for (const key of Reflect.ownKeys(input)) {
			if (Object.getOwnPropertyDescriptor(input, key)?.enumerable) {
				addEntry(key, input[key]);
			}
		}
	}

	return entries;
}

// Take the async iterator when the input has both, like `for await` does.
function getIterator(iterable) {
	return iterable[Symbol.asyncIterator] === undefined ? iterable[Symbol.iterator]() : iterable[Symbol.asyncIterator]();
}

// Close the source so it can release its resources, like `for await` does.
// Callers must not await this so a source that is blocked in `next()` cannot block them.
async function closeIterator(iterator) {
	try {
		await iterator.return?.();
	} catch {}
}

// Pull the next item, and stop pulling once the source has reported `done`: a source like a queue
// may block in `next()` after it is exhausted, which would hang the caller. `done` is final, like
// `for await`, so anything the source produces after it is dropped.
function createPuller(iterator) {
	let isSourceDone = false;

	// A sync iterable, like an array, answers right away, so `done` can be seen here. An async
	// iterable is seen in the `then` below, as soon as its pull settles.
	const markDone = item => {
		if (item?.done) {
			isSourceDone = true;
		}
	};

	return () => {
		if (isSourceDone) {
			return {done: true};
		}

		const result = iterator.next();
		markDone(result);

		// A sync iterable, like an array, answers right away, so `done` has been read already and
		// the result can go back untouched.
		if (typeof result?.then !== 'function') {
			return result;
		}

		// An async iterable settles later, so `done` is read off the pull once it does. That is a
		// branch of its own, which leaves the caller awaiting the pull itself rather than a promise
		// derived from it, so an async source does not pay an extra microtask per element. The
		// rejection is handled here as well as by the caller, so a pull cannot escape as an
		// unhandled rejection. A thenable that is not a promise is turned into one first, so it is
		// subscribed to once, like `for await` does, while a native promise is returned as is.
		const promise = Promise.resolve(result);
		promise.then(markDone, () => {});

		return promise;
	};
}

;// CONCATENATED MODULE: ./src/snapshot/snapshot.js

const READS_AT_A_TIME = 64;
function snapshot_isRegular({ kind }) {
    return kind === 'file' || kind === 'executable';
}
function snapshot_isSameEntry(a, b) {
    if (!a || !b)
        return a === b;
    return a.id !== undefined && a.id === b.id && a.kind === b.kind && a.path === b.path;
}
function areSameEntries(a, b) {
    return a.length === b.length && a.every((entry, index) => snapshot_isSameEntry(entry, b[index]));
}
function readFiles(snapshot, entries, limit) {
    return pMap(entries, async (entry) => ({ file: entry.path, content: await snapshot.read(entry, limit) }), {
        concurrency: READS_AT_A_TIME,
    });
}

;// CONCATENATED MODULE: ./src/dataset/discover.js









/** Sorts a snapshot's files into samples. */
async function openDataset(snapshot, { includeTop, earlier } = {}) {
    const { dataset, entries } = snapshot;
    const found = [];
    const outside = [];
    let at = 0;
    for (const { path, start, end } of sampleSpans(entries, includeTop ? undefined : dataset)) {
        while (at < start)
            outside.push(entries[at++]);
        found.push({ path, entries: entries.slice(start, end) });
        at = end;
    }
    while (at < entries.length)
        outside.push(entries[at++]);
    found.sort((a, b) => text_compareText(a.path, b.path));
    const folders = found.length > limits_LIMITS.samples ? found : await identify(snapshot, found, earlier?.folders);
    const prefix = layout_prefixOf(dataset);
    const loose = new Map();
    const problems = [];
    for (const entry of outside) {
        const unsafe = unsafePathProblem(entry, prefix);
        if (unsafe)
            problems.push(unsafe);
        else if (entry.path !== dataset)
            loose.set(entry.path.slice(prefix.length), entry);
    }
    return { snapshot, folders, duplicates: findDuplicates(folders), outside, loose, problems };
}
async function identify(snapshot, folders, earlier = []) {
    const byPath = new Map(earlier.map((folder) => [folder.path, folder]));
    const same = folders.map(({ path, entries }) => {
        const before = byPath.get(path);
        return before && areSameEntries(before.entries, entries) ? before : undefined;
    });
    const wanted = folders.map((folder, at) => same[at]
        ? undefined
        : folder.entries.find((entry) => nameIn(folder, entry) === MANIFEST && snapshot_isRegular(entry)));
    const files = await readFiles(snapshot, wanted.filter((entry) => entry !== undefined), limits_LIMITS.writtenFileBytes);
    let next = 0;
    return folders.map(({ path, entries }, at) => {
        const manifest = wanted[at] && files[next++]?.content;
        const raw = manifest && skim(manifest);
        const [sampleId, version, language] = [
            textFieldOf(raw, 'sampleId'),
            textFieldOf(raw, 'version'),
            textFieldOf(raw, 'language'),
        ];
        return same[at] ?? { path, entries, manifest, sampleId, version, language };
    });
}
function skim(content) {
    const { value: text = '' } = decodeText(MANIFEST, content);
    if (text.length > limits_LIMITS.toolNesting && measureShape(text).depth > limits_LIMITS.writtenNesting)
        return undefined;
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function findDuplicates(folders) {
    const duplicates = new Map();
    for (const [sampleId, [first, ...others]] of groupBy(folders, (folder) => folder.sampleId)) {
        if (sampleId !== undefined)
            for (const other of others)
                duplicates.set(other, first).set(first, other);
    }
    return duplicates;
}
function nameIn(folder, entry) {
    return entry.path.slice(folder.path.length + 1);
}
/** The outermost marked folders. A folder's files stand together, so each is a run around its marker. */
function sampleSpans(entries, except) {
    const spans = [];
    for (let at = 0; at < entries.length; at++) {
        const path = markedFolder(entries[at].path);
        if (path === undefined || path === except)
            continue;
        const inside = `${path}/`;
        const isInside = (index) => entries[index]?.path.slice(0, inside.length) === inside;
        let start = at;
        while (start > 0 && isInside(start - 1))
            start--;
        while (isInside(at + 1))
            at++;
        // What looked like a sample so far may lie inside this one.
        while ((spans.at(-1)?.start ?? -1) >= start)
            spans.pop();
        spans.push({ path, start, end: at + 1 });
    }
    return spans;
}
function tooManySamples({ snapshot, folders }) {
    if (folders.length <= limits_LIMITS.samples)
        return undefined;
    return error({
        code: 'limit',
        file: snapshot.dataset,
        message: `The dataset has ${plural(folders.length, 'sample')}; the limit is ${plural(limits_LIMITS.samples, 'sample')}.`,
        fix: 'Split it into two datasets, each with its own step.',
    });
}
// Names that are not UTF-8 can collide once decoded; the others could leave a copy of the sample.
const UNSAFE_NAME = /[\ufffd\\]|(?:^|\/)\.\.?(?:\/|$)/;
/** `prefix` is the part of the path that the user chose, not the dataset's authors. */
function unsafePathProblem(entry, prefix) {
    const { path: file } = entry;
    if (!snapshot_isRegular(entry)) {
        const what = entry.kind === 'submodule' ? 'a submodule' : 'a symbolic link or a special file';
        const message = `${text_quote(file)} is ${what}, whose content no signature can cover.`;
        return error({ code: 'unsafe-path', file, line: 1, message, fix: 'Replace it with the real files.' });
    }
    if (!UNSAFE_NAME.test(file.slice(prefix.length)))
        return undefined;
    const message = `The name ${text_quote(file)} has a backslash, a part made of dots, or bytes that are not UTF-8.`;
    return error({ code: 'unsafe-path', file, line: 1, message, fix: 'Rename the file.' });
}
function exists({ folders, outside }) {
    return folders.length + outside.length > 0;
}
function pathIn({ snapshot }, name) {
    return prefixOf(snapshot.dataset) + name;
}
/** Whether a path from the root is one of the files that we keep beside the samples. */
function discover_isDatasetFile({ snapshot }, path) {
    const prefix = prefixOf(snapshot.dataset);
    if (!path.startsWith(prefix))
        return false;
    const name = path.slice(prefix.length);
    return ([ROSTER, ANALYZERS, KNOWN_FAILURES].includes(name) ||
        [ROSTER_SIGNATURES, REMOVED].some((folder) => name.startsWith(folder)) ||
        /^schema\/[^/]+\.schema\.json$/.test(name));
}
async function readLooseFile(dataset, name) {
    const entry = dataset.loose.get(name);
    return entry && (await readFiles(dataset.snapshot, [entry], limits_LIMITS.writtenFileBytes))[0];
}
function looseEntriesBelow(dataset, prefix) {
    return [...dataset.loose].filter(([name]) => name.startsWith(prefix)).map(([, entry]) => entry);
}

// EXTERNAL MODULE: ./src/json/validators.cjs
var validators = __nccwpck_require__(394);
;// CONCATENATED MODULE: ./src/json/schema.js



/** More than are shown, since Ajv adds an error for each `if` around a real one. */
const MOST_ERRORS_KEPT = 10 * limits_LIMITS.problemsOfOneKindInFile;
/** Ajv decides by the length of the list, so an error that is not kept still takes a place. */
const append = (earlier, more) => {
    const errors = earlier ?? [];
    for (const error of more)
        errors.push(errors.length < MOST_ERRORS_KEPT ? error : null);
    return errors;
};
function validatorOf({ title = '' }) {
    const build = validators/* validators */.y[title];
    if (!build)
        throw new Error(`No *.schema.json file has the title ${text_quote(title)}.`);
    return build(append);
}
/** A `*.schema.json` file, and the validator that scripts/generate-validators.js built for it. */
class Schema {
    definition;
    validate;
    constructor(definition) {
        this.definition = definition;
    }
    accepts(value) {
        this.validate ??= validatorOf(this.definition);
        return this.validate(value);
    }
    /** Why the last value was not accepted. */
    findings() {
        return (this.validate?.errors ?? [])
            .filter((error) => error !== null && error.keyword !== 'if')
            .slice(0, limits_LIMITS.problemsOfOneKindInFile)
            .map(explain);
    }
}
function describePlace(path) {
    if (path.length === 0)
        return 'The top level';
    const steps = path.map((step) => (/^\d+$/.test(String(step)) ? `[${String(step)}]` : `.${String(step)}`));
    return text_quote(steps.join('').replace(/^\./, ''));
}
function explain(failure) {
    const at = failure.instancePath.split('/').slice(1);
    const place = describePlace(at);
    const found = `${place} is ${describeValue(failure.data)}`;
    const { description, properties = {} } = failure.parentSchema;
    const finding = (message, fix, where = at) => ({
        code: 'schema',
        at: where,
        message,
        fix,
    });
    switch (failure.keyword) {
        case 'required':
            return finding(`${place} lacks ${text_quote(failure.params.missingProperty)}.`, 'Add that key.');
        case 'additionalProperties': {
            const key = failure.params.additionalProperty;
            const message = `${place} has the unknown key ${text_quote(key)}.${suggestion(key, Object.keys(properties))}`;
            return finding(message, 'Correct or delete the key.', [...at, key]);
        }
        case 'enum':
            return finding(...explainChoice(found, failure.data, failure.params.allowedValues));
        case 'const':
            if (description)
                return finding(`${found}.`, `Write ${description}.`);
            return finding(...explainChoice(found, failure.data, [failure.params.allowedValue]));
        case 'type':
            return finding(...explainType(found, failure.data, [failure.params.type].flat()));
        case 'pattern':
            return finding(`${found}, which is not valid there.`, `Write ${description ?? 'a valid value'}.`);
        case 'minimum':
        case 'maximum':
        case 'exclusiveMinimum':
            return finding(`${found}, which is out of range.`, `Write a number ${failure.params.comparison} ${String(failure.params.limit)}.`);
        case 'minItems':
            return finding(`${place} is an empty list.`, 'Add at least one item.');
        case 'maxItems':
        case 'maxLength':
            return finding(`${place} is too long.`, `Shorten it to ${String(failure.params.limit)} at most.`);
        default:
            return finding(`${found}, which is not valid there.`, 'Compare it with the schema of the file.');
    }
}
function explainChoice(found, value, allowed) {
    const sameLetters = allowed.find((choice) => isSameIgnoringCase(choice, value));
    if (sameLetters)
        return [`${found}, in the wrong letter case.`, `Write ${text_quote(sameLetters)}.`];
    const choices = allowed.map(text_quote).join(', ');
    return [`${found}, which is not allowed.`, `Write ${allowed.length > 1 ? 'one of ' : ''}${choices}.`];
}
function isSameIgnoringCase(choice, value) {
    return typeof value === 'string' && choice.toLowerCase() === value.toLowerCase();
}
const TYPE_NAMES = {
    string: 'text in double quotes',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'an object',
};
function explainType(found, value, types) {
    const wanted = types.map((type) => TYPE_NAMES[type] ?? type).join(', or ');
    if (typeof value === 'string') {
        const isNumber = /^-?\d+(\.\d+)?$/.test(value) && (types.includes('number') || types.includes('integer'));
        const isWord = /^(true|false)$/i.test(value)
            ? types.includes('boolean')
            : types.includes('null') && value === 'null';
        if (isNumber || isWord) {
            const kind = isNumber ? 'number' : 'value';
            return [`${found}, a ${kind} in quotes.`, `Remove the quotes: write ${clip(value.toLowerCase(), 40)}.`];
        }
    }
    return [`${found}, but must be ${wanted}.`, `Write ${wanted}.`];
}
function describeValue(value) {
    if (typeof value === 'string')
        return value === '' ? 'empty' : text_quote(value);
    if (Array.isArray(value))
        return 'a list';
    return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

;// CONCATENATED MODULE: ./src/model/path-selector.js
/** Selects the folders that lie at or below one of the paths, or that hold one. */
function pathSelector(paths) {
    const holders = new Set(paths.flatMap(path_selector_selfAndAncestors));
    const named = new Set(paths);
    // Thousands of samples share a few parents.
    const isBelowByParent = new Map();
    return ({ path }) => {
        const parent = path.slice(0, path.lastIndexOf('/') + 1);
        const isBelow = isBelowByParent.get(parent) ??
            (named.has('.') || path_selector_selfAndAncestors(parent).some((above) => named.has(above)));
        isBelowByParent.set(parent, isBelow);
        return isBelow || holders.has(path);
    };
}
function path_selector_selfAndAncestors(path) {
    const parts = path.split('/');
    return parts.map((_, depth) => parts.slice(0, depth + 1).join('/'));
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: ./src/system/read-limited.js


/** Reads a file, after checking its size. `name` is what a problem calls it. */
function readLimited(path, limit, name = path) {
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(path, 'r');
    try {
        const { size } = (0,external_node_fs_namespaceObject.fstatSync)(descriptor);
        if (size > limit)
            return limits_tooLarge(name, size, limit);
        // readFileSync would ask for the size a second time. It is still needed for pipes, which have none.
        const bytes = Buffer.allocUnsafe(size);
        return size > 0 && (0,external_node_fs_namespaceObject.readSync)(descriptor, bytes, 0, size, 0) === size ? bytes : (0,external_node_fs_namespaceObject.readFileSync)(descriptor);
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
}

;// CONCATENATED MODULE: ./src/snapshot/disk.js




function pathOnDisk(root, path) {
    return (0,external_node_path_namespaceObject.isAbsolute)(path) ? path : `${root}/${path}`;
}
function existsOnDisk(root, path) {
    return (0,external_node_fs_namespaceObject.existsSync)(pathOnDisk(root, path));
}
/** The files as they lie on the disk. Needs no git, and so knows of no ignored file. */
function disk_diskFiles(root) {
    return {
        root,
        allEntries: () => Promise.resolve(listFolder(root, '.')),
        read: ({ path }, limit) => readLimited(pathOnDisk(root, path), limit, path),
        // A pipe or a device is listed as a link, and leads nowhere.
        readLink: ({ path }) => (0,external_node_fs_namespaceObject.lstatSync)(pathOnDisk(root, path), { throwIfNoEntry: false })?.isSymbolicLink()
            ? (0,external_node_fs_namespaceObject.readlinkSync)(pathOnDisk(root, path))
            : '/',
    };
}
function diskSnapshot(root, dataset) {
    const link = linkOnTheWay(root, dataset);
    return { ...disk_diskFiles(root), dataset, entries: link ? [link] : listFolder(root, dataset) };
}
function linkOnTheWay(root, dataset) {
    const parts = dataset.split('/');
    const paths = (0,external_node_path_namespaceObject.isAbsolute)(dataset)
        ? [dataset]
        : parts.map((_, depth) => parts.slice(0, depth + 1).join('/'));
    const path = paths.find((each) => (0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.resolve)(root, each), { throwIfNoEntry: false })?.isSymbolicLink());
    return path === undefined ? undefined : { path, kind: 'link' };
}
function listFolder(root, top) {
    if (!(0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.resolve)(root, top), { throwIfNoEntry: false })?.isDirectory())
        return [];
    const onDisk = (0,external_node_path_namespaceObject.isAbsolute)(top) ? '' : `${root}/`;
    const entries = [];
    const visit = (folder) => {
        const items = (0,external_node_fs_namespaceObject.readdirSync)(onDisk + folder, { withFileTypes: true });
        if (folder !== top && items.some(({ name }) => name === '.git')) {
            entries.push({ path: folder, kind: 'submodule' });
            return;
        }
        const prefix = layout_prefixOf(folder);
        for (const item of items) {
            const path = prefix + item.name;
            if (item.name === '.git')
                continue;
            if (item.isDirectory() && !path.includes('\ufffd'))
                visit(path);
            // Pipes and devices are no more readable than links.
            else
                entries.push({ path, kind: item.isFile() ? 'file' : 'link' });
        }
    };
    visit(top);
    return entries;
}

;// CONCATENATED MODULE: ./src/analyzer/built-in.js
const BUILT_IN = 'built-in';
/** Answers from the committed graph, which the loader searches while it has it in memory. */
const builtInAnalyzer = {
    name: BUILT_IN,
    external: false,
    required: false,
    accepts: ({ labelled }) => labelled?.committed !== undefined,
    *run(samples) {
        for (const sample of samples) {
            const evidence = sample.labelled.committed;
            if (evidence)
                yield [sample, { evidence, seconds: 0 }];
        }
    },
};

;// CONCATENATED MODULE: ../node_modules/balanced-match/dist/esm/index.js
const balanced = (a, b, str) => {
    const ma = a instanceof RegExp ? maybeMatch(a, str) : a;
    const mb = b instanceof RegExp ? maybeMatch(b, str) : b;
    const r = ma !== null && mb != null && range(ma, mb, str);
    return (r && {
        start: r[0],
        end: r[1],
        pre: str.slice(0, r[0]),
        body: str.slice(r[0] + ma.length, r[1]),
        post: str.slice(r[1] + mb.length),
    });
};
const maybeMatch = (reg, str) => {
    const m = str.match(reg);
    return m ? m[0] : null;
};
const range = (a, b, str) => {
    let begs, beg, left, right = undefined, result;
    let ai = str.indexOf(a);
    let bi = str.indexOf(b, ai + 1);
    let i = ai;
    if (ai >= 0 && bi > 0) {
        if (a === b) {
            return [ai, bi];
        }
        begs = [];
        left = str.length;
        while (i >= 0 && !result) {
            if (i === ai) {
                begs.push(i);
                ai = str.indexOf(a, i + 1);
            }
            else if (begs.length === 1) {
                const r = begs.pop();
                if (r !== undefined)
                    result = [r, bi];
            }
            else {
                beg = begs.pop();
                if (beg !== undefined && beg < left) {
                    left = beg;
                    right = bi;
                }
                bi = str.indexOf(b, i + 1);
            }
            i = ai < bi && ai >= 0 ? ai : bi;
        }
        if (begs.length && right !== undefined) {
            result = [left, right];
        }
    }
    return result;
};
//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ../node_modules/brace-expansion/dist/esm/index.js

const escSlash = '\0SLASH' + Math.random().toFixed(16) + '\x01';
const escOpen = '\0OPEN' + Math.random().toFixed(16) + '\x01';
const escClose = '\0CLOSE' + Math.random().toFixed(16) + '\x01';
const escComma = '\0COMMA' + Math.random().toFixed(16) + '\x01';
const escPeriod = '\0PERIOD' + Math.random().toFixed(16) + '\x01';
const escRewrittenClose = '\0RCLOS' + Math.random().toFixed(16) + '\x01';
const escSlashPattern = new RegExp(escSlash, 'g');
const escOpenPattern = new RegExp(escOpen, 'g');
const escClosePattern = new RegExp(escClose, 'g');
const escCommaPattern = new RegExp(escComma, 'g');
const escPeriodPattern = new RegExp(escPeriod, 'g');
const escRewrittenClosePattern = new RegExp(escRewrittenClose, 'g');
const slashPattern = /\\\\/g;
const openPattern = /\\{/g;
const closePattern = /\\}/g;
const commaPattern = /\\,/g;
const periodPattern = /\\\./g;
const EXPANSION_MAX = 100_000;
// `EXPANSION_MAX` caps the *number* of expansions, but not their length. An
// input like `'{a,b}'.repeat(1500)` stays under that count - its output is
// truncated to 100k results - while making every result ~1500 characters
// long. The result set, and the intermediate arrays built while combining
// brace sets, then grow large enough to exhaust memory and crash the process
// (CVE-2026-14257). `EXPANSION_MAX_LENGTH` bounds the total number of
// characters the accumulator may hold at any point, so memory stays flat no
// matter how many brace groups are chained. The limit sits well above any
// realistic expansion (100k results hitting `EXPANSION_MAX` measure ~1M
// characters) so legitimate input is unaffected.
const EXPANSION_MAX_LENGTH = 4_000_000;
// `expand_` recurses once per level of brace *nesting* - both when expanding a
// set's comma members and when re-wrapping a set whose body is a single part.
// The CVE-2026-14257 fix made the *tail* iterative (recursion on `m.post`, one
// level per chained group), which left nesting depth unbounded: about 3,100
// levels of `{{{...a,b...}}}` - only ~6KB of input - exhausted the native stack
// and crashed the process. `EXPANSION_MAX_DEPTH` bounds how deep the parser
// will follow nesting. It sits far above any realistic pattern and well below
// the depth at which the stack runs out.
const EXPANSION_MAX_DEPTH = 1_000;
// Bash keeps a quirk where a brace group followed by a comma set still expands
// (`{a},b}`). The parser implements it by rewriting the string and restarting
// the scan, absorbing one `}` per pass. `n` trailing braces therefore cost `n`
// full passes over a string that itself grows by one `escClose` sentinel each
// time - quadratic in `n`, with a ~26x constant from the sentinel's length.
// 128KB of `'{a}' + '}'.repeat(n) + ',z}'` blocked the event loop for 27
// seconds to produce two results. `EXPANSION_MAX_REWRITES` bounds how many
// times the scan may restart. Real `{a},b}` input needs a handful.
const EXPANSION_MAX_REWRITES = 1_000;
// `EXPANSION_MAX_STEPS` bounds the work one `expand` call does, which `max`,
// `maxLength` and `maxDepth` don't: nested sets are rescanned at every level
// and chained groups each rebuild up to `max` results, so 2KB of input could
// block the event loop for over 30 seconds. Each character scanned, result
// built and sequence value generated is a step, and each `expand_` call costs
// `CALL_STEPS` more. Past the budget, the set being expanded and everything
// after it stay literal. A glob needs a few hundred steps, and nesting all the
// way to `EXPANSION_MAX_DEPTH` about 4M.
const EXPANSION_MAX_STEPS = 20_000_000;
// What one `expand_` call costs on top of what it scans and builds. Setting
// one up takes about as long as scanning 16 characters, and a set whose
// results are wrapped to be expanded again makes one call per result, each
// scanning and building next to nothing: 64KB of
// `('{{' + ','.repeat(316) + '}{' + ','.repeat(316) + '}}').repeat(n)` made
// 4M such calls, which spent the budget three times as slowly as anything
// else.
const CALL_STEPS = 16;
function numeric(str) {
    return !isNaN(str) ? parseInt(str, 10) : str.charCodeAt(0);
}
function escapeBraces(str) {
    if (str.indexOf('\\') === -1) {
        return str;
    }
    return str
        .replace(slashPattern, escSlash)
        .replace(openPattern, escOpen)
        .replace(closePattern, escClose)
        .replace(commaPattern, escComma)
        .replace(periodPattern, escPeriod);
}
function unescapeBraces(str) {
    if (str.indexOf('\0') === -1) {
        return str;
    }
    return str
        .replace(escSlashPattern, '\\')
        .replace(escOpenPattern, '{')
        .replace(escClosePattern, '}')
        .replace(escRewrittenClosePattern, '}')
        .replace(escCommaPattern, ',')
        .replace(escPeriodPattern, '.');
}
// Like `target.push(...items)` but doesn't overflow the stack
function pushAll(target, items) {
    for (let i = 0; i < items.length; i++) {
        target.push(items[i]);
    }
}
// The length `str` will have once unescaped, which is what `maxLength` bounds.
// Each sentinel stands for one character but is about 25 long, so counting it
// as is truncated escaped input far below the limit. A string can only hold a
// sentinel if escaping or the rewrite put one in; otherwise its length is
// taken as is, since searching it would flatten every concatenated result.
function unescapedLength(str, budget) {
    return budget.escaped || budget.rewrote ?
        unescapeBraces(str).length
        : str.length;
}
// `balanced`, run on `masked` (see `maskUnmatchedOpens`), sliced from `str`
// and charged for the characters it walks: up to the group's `}`, or the
// whole string when there is no match or unmatched `{` come first, which
// `unmatched` then flags for masking. Once a call overdraws the budget, it
// and every later one return undefined, so the rest stays literal.
function balancedWithBudget(str, masked, budget) {
    if (budget.remaining < 0) {
        return undefined;
    }
    const r = range('{', '}', masked);
    const unmatched = r !== undefined && masked.indexOf('{') < r[0];
    budget.remaining -= r && !unmatched ? r[1] + 1 : str.length;
    if (!r || budget.remaining < 0) {
        return undefined;
    }
    return {
        end: r[1],
        pre: str.slice(0, r[0]),
        body: str.slice(r[0] + 1, r[1]),
        post: str.slice(r[1] + 1),
        unmatched,
    };
}
// `masked` with every `{` that has no matching `}` swapped for a `\0`, which
// keeps the length, so a scan of it still lines up with the string it was
// made from. Such a `{` is literal either way, but `balanced` only learns that
// one is unmatched by reading to the end of the string, so with one at the
// head of every group (`'{a,{b,c}'.repeat(n)`) each scan read the rest of the
// input. That was quadratic, and once the step budget charged for it, it ran
// out partway through and left the rest literal. A scan of the masked copy
// stops at the group's `}`. It is one pass, charged as such.
function maskUnmatchedOpens(masked, budget) {
    budget.remaining -= masked.length;
    const open = [];
    for (let i = 0; i < masked.length; i++) {
        const c = masked.charCodeAt(i);
        if (c === 0x7b) {
            open.push(i);
        }
        else if (c === 0x7d && open.length) {
            open.pop();
        }
    }
    let out = '';
    let last = 0;
    for (let i = 0; i < open.length; i++) {
        const at = open[i];
        out += masked.slice(last, at) + '\0';
        last = at + 1;
    }
    return out + masked.slice(last);
}
// Whether `str` has a `,` not followed by another `,`, with a `}` after it on
// the same line - what `/,(?!,).*\}/.test(str)` asks, answered in one pass from
// the end. The regex tries every `,` and backtracks through the rest of its
// line from each, which is quadratic, and the `{a},b}` rewrite asks again on
// every pass. Like a scan, it is charged for the whole string and refused if
// that overdraws the budget.
function commaSetFollows(str, budget) {
    budget.remaining -= str.length;
    if (budget.remaining < 0) {
        return false;
    }
    // Whether a `}` follows the current position before the line ends
    let close = false;
    for (let i = str.length - 1; i >= 0; i--) {
        const c = str.charCodeAt(i);
        if (c === 0x7d) {
            close = true;
        }
        else if (c === 0x0a || c === 0x0d || c === 0x2028 || c === 0x2029) {
            // A line terminator, which `.` does not match
            close = false;
        }
        else if (c === 0x2c && close && str.charCodeAt(i + 1) !== 0x2c) {
            return true;
        }
    }
    return false;
}
const numericSequencePattern = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/;
const alphaSequencePattern = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
// Inspect the body of a group that is neither a sequence nor a comma set
// (so `body` has balanced braces and no `,`), charged against `budget`:
// - `'topLevelSeq'`: `body` has a top-level `..` not directly before `}`
//   (including a `}` escaped by the `{a},b}` rewrite). In bash's
//   `brace_gobbler`, such a group closes at its own `}` and stays literal
//   along with anything nested in it.
// - `'nestedSeq'`: no top-level `..`, and `body` holds a nested valid
//   sequence reachable within `maxInnerDepth` (not preceded by `$` and not
//   inside an enclosing group whose own body has a top-level `..`).
// - `'none'`: neither, so the group cannot expand anything inside it.
function scanLiteralBody(body, maxInnerDepth, budget) {
    if (body.indexOf('..') === -1) {
        return 'none';
    }
    budget.remaining -= body.length;
    if (budget.remaining < 0) {
        // Budget exhausted; caller checks `budget.remaining < 0` before using this.
        return 'none';
    }
    const frames = [];
    let hasNested = false;
    for (let i = 0; i < body.length; i++) {
        const c = body.charCodeAt(i);
        if (c === 0x7b) {
            const top = frames[frames.length - 1];
            if (top) {
                top.hasChild = true;
            }
            frames.push({
                start: i,
                dollar: i > 0 && body.charCodeAt(i - 1) === 0x24,
                hasChild: false,
                hasSeqDots: false,
                hasValid: false,
            });
        }
        else if (c === 0x7d) {
            const frame = frames.pop();
            // `body` has balanced braces, so `frames` is non-empty here.
            /* c8 ignore start */
            if (!frame) {
                continue;
            }
            /* c8 ignore stop */
            const frameDepth = frames.length + 1;
            let expands = false;
            if (!frame.dollar) {
                if (frame.hasChild) {
                    expands = !frame.hasSeqDots && frame.hasValid;
                }
                else if (frame.hasSeqDots && frameDepth <= maxInnerDepth) {
                    const inner = body.slice(frame.start + 1, i);
                    expands =
                        numericSequencePattern.test(inner) ||
                            alphaSequencePattern.test(inner);
                }
            }
            if (expands) {
                const parent = frames[frames.length - 1];
                if (parent) {
                    parent.hasValid = true;
                }
                else {
                    hasNested = true;
                }
            }
        }
        else if (c === 0x2e && body.charCodeAt(i + 1) === 0x2e) {
            const top = frames[frames.length - 1];
            if (!top) {
                if (i + 2 < body.length &&
                    !body.startsWith(escRewrittenClose, i + 2)) {
                    return 'topLevelSeq';
                }
            }
            else if (body.charCodeAt(i + 2) !== 0x7d &&
                !body.startsWith(escRewrittenClose, i + 2)) {
                top.hasSeqDots = true;
            }
        }
    }
    return hasNested ? 'nestedSeq' : 'none';
}
// Bash closes a group at a later `}` when a top-level `,` or `..` (not
// directly before `}`) comes first (`{a}..{1..2}}`). Returns the index of that
// `}`, or -1 if none is found. Charged for the prefix scanned; overdrawing
// leaves `budget.remaining` negative so the caller keeps the rest literal.
function runsPast(str, budget) {
    const limit = Math.min(str.length, budget.remaining + 1);
    let depth = 0;
    let separated = false;
    for (let i = 0; i < limit; i++) {
        const c = str.charCodeAt(i);
        if (c === 0x7b) {
            depth++;
        }
        else if (c === 0x7d) {
            if (depth > 0) {
                depth--;
            }
            else if (separated) {
                budget.remaining -= i + 1;
                return i;
            }
        }
        else if (depth === 0) {
            if (c === 0x2c ||
                (c === 0x2e &&
                    str.charCodeAt(i + 1) === 0x2e &&
                    str.charCodeAt(i + 2) !== 0x7d &&
                    !str.startsWith(escRewrittenClose, i + 2))) {
                separated = true;
            }
        }
    }
    budget.remaining -= str.length;
    return -1;
}
/**
 * Basically just str.split(","), but handling cases
 * where we have nested braced sections, which should be
 * treated as individual members, like {a,{b,c},d}
 *
 * Returns `undefined` if the step budget runs out before the whole set is
 * split, since splitting what is left on every comma would tear apart the
 * nested sets it still holds.
 */
function parseCommaParts(str, budget) {
    const parts = [];
    // Walk the brace groups iteratively. Recursing on `post` once per group let a
    // chain of them exhaust the stack - the parsing-side counterpart to
    // the `expand_` overflow fixed for CVE-2026-14257, and not something `max` or
    // `maxLength` can bound, since it happens before expansion.
    //
    // The part the next chunk continues
    let carry = '';
    for (;;) {
        // A set's body holds no unmatched `{`, so there is nothing to mask.
        const m = balancedWithBudget(str, str, budget);
        if (budget.remaining < 0) {
            return undefined;
        }
        if (!m) {
            const tail = str.split(',');
            tail[0] = carry + tail[0];
            pushAll(parts, tail);
            return parts;
        }
        const { pre, body, post } = m;
        const p = pre.split(',');
        p[0] = carry + p[0];
        p[p.length - 1] += '{' + body + '}';
        if (!post.length) {
            pushAll(parts, p);
            return parts;
        }
        carry = p.pop();
        pushAll(parts, p);
        str = post;
    }
}
// An option that is left out, or that is NaN, gets its default. Every
// comparison against NaN is false, so a NaN bound would never be reached:
// `{ maxSteps: NaN }` let 15KB of input block the event loop for 16 seconds,
// and `{ maxDepth: NaN }` overflowed the stack again (CVE-2026-102278). Pass
// `Infinity` to lift a bound.
function bound(value, fallback) {
    return value === undefined || isNaN(value) ? fallback : value;
}
function expand(str, options = {}) {
    if (!str) {
        return [];
    }
    const max = bound(options.max, EXPANSION_MAX);
    const maxLength = bound(options.maxLength, EXPANSION_MAX_LENGTH);
    const maxDepth = bound(options.maxDepth, EXPANSION_MAX_DEPTH);
    const maxRewrites = bound(options.maxRewrites, EXPANSION_MAX_REWRITES);
    const maxSteps = bound(options.maxSteps, EXPANSION_MAX_STEPS);
    // I don't know why Bash 4.3 does this, but it does.
    // Anything starting with {} will have the first two bytes preserved
    // but *only* at the top level, so {},a}b will not expand to anything,
    // but a{},b}c will be expanded to [a}c,abc].
    // One could argue that this is a bug in Bash, but since the goal of
    // this module is to match Bash's rules, we escape a leading {}
    if (str.slice(0, 2) === '{}') {
        str = '\\{\\}' + str.slice(2);
    }
    const escaped = escapeBraces(str);
    const budget = {
        remaining: maxSteps,
        rewrote: false,
        escaped: escaped !== str,
    };
    const out = expand_(escaped, max, maxLength, maxDepth, 0, maxRewrites, budget, true);
    // A sentinel can only come from escaping or from the `{a},b}` rewrite (input
    // cannot hold one, since each has a random part), and every result is built
    // from the escaped string, braces, commas and sequence values, so with
    // neither there is nothing to unescape.
    if (escaped === str && !budget.rewrote) {
        return out;
    }
    return out.map(unescapeBraces);
}
function embrace(str) {
    return '{' + str + '}';
}
function isPadded(el) {
    return /^-?0\d/.test(el);
}
function lte(i, y) {
    return i <= y;
}
function gte(i, y) {
    return i >= y;
}
// Build `{ acc[a] + pre + values[v] }` for every combination, capping the
// number of results at `max` and the total number of characters at `maxLength`.
// This is the one place output grows, so bounding it here keeps the single
// accumulator - and therefore memory - flat regardless of how many brace groups
// are combined (CVE-2026-14257). Each result built is a step, since `max` and
// `maxLength` bound one combination, not how many brace groups are combined.
// Once a string can hold a sentinel, its length is no longer its output length,
// and measuring `acc` again for every brace group would be quadratic. So from
// then on the output length of each result is pushed onto `lengths`, and is
// read back from `accLengths` when `acc` is combined in turn. A string in `acc`
// that has none there was built before any sentinel could be in it.
function combine(acc, accLengths, pre, values, max, maxLength, dropEmpties, budget, lengths = []) {
    const out = [];
    let length = 0;
    // Bash drops empty results at the top level, and they don't count against
    // `max`, so `max` bounds the number of *kept* results. Only an empty
    // `acc[a] + pre` can make one, so for those the empty values are skipped
    // without being visited. Visiting them one at a time let a set of empties
    // cost `acc.length * values.length` while keeping nothing.
    let nonEmpty;
    const measure = budget.escaped || budget.rewrote;
    const preLength = unescapedLength(pre, budget);
    // The output length of each value, measured the first time it is used rather
    // than once for every prefix it is combined with.
    const valueLengths = [];
    const nonEmptyLengths = [];
    outer: for (let a = 0; a < acc.length; a++) {
        const prefix = acc[a] + pre;
        const prefixLength = measure ?
            (accLengths[a] ?? acc[a].length) + preLength
            : prefix.length;
        let vs = values;
        let vLengths = valueLengths;
        if (dropEmpties && !prefix) {
            if (!nonEmpty)
                nonEmpty = values.filter(v => v);
            vs = nonEmpty;
            vLengths = nonEmptyLengths;
        }
        for (let v = 0; v < vs.length; v++) {
            if (out.length >= max)
                break outer;
            const value = vs[v];
            const valueLength = measure ?
                (vLengths[v] ??= unescapeBraces(value).length)
                : value.length;
            const expansionLength = prefixLength + valueLength;
            if (length + expansionLength > maxLength)
                break outer;
            out.push(prefix + value);
            if (measure)
                lengths.push(expansionLength);
            length += expansionLength;
        }
    }
    budget.remaining -= out.length;
    return out;
}
// The expansion values of a single numeric (`1..5`) or alphabetic (`a..e..2`)
// sequence body, or `undefined` if the step budget runs out generating them.
function expandSequence(body, isAlphaSequence, max, maxLength, budget) {
    const n = body.split(/\.\./);
    const N = [];
    // A sequence body always splits into two or three parts, but the compiler
    // can't know that.
    /* c8 ignore start */
    if (n[0] === undefined || n[1] === undefined) {
        return N;
    }
    /* c8 ignore stop */
    const x = numeric(n[0]);
    const y = numeric(n[1]);
    const width = Math.max(n[0].length, n[1].length);
    let incr = n.length === 3 && n[2] !== undefined ?
        Math.max(Math.abs(numeric(n[2])), 1)
        : 1;
    let test = lte;
    const reverse = y < x;
    if (reverse) {
        incr *= -1;
        test = gte;
    }
    // Like Bash, only the endpoints set the width: `{1..10..02}` is `1 3 5 7 9`.
    const pad = isPadded(n[0]) || isPadded(n[1]);
    // A padded value is built a character at a time to `width`, which the input
    // sets, so it costs one step per character: 64KB of
    // `('{' + '0'.repeat(100) + '..99999}').repeat(n)` took 7 seconds charged
    // one step per value.
    const cost = pad ? width : 1;
    let length = 0;
    for (let i = x; test(i, y) && N.length < max; i += incr) {
        // Each value is a step. `max` and `maxLength` bound one sequence, but a
        // chain of them still generated up to `max` values each, however few
        // combining could keep.
        budget.remaining -= cost;
        if (budget.remaining < 0) {
            return undefined;
        }
        let c;
        if (isAlphaSequence) {
            c = String.fromCharCode(i);
            if (c === '\\') {
                c = '';
            }
        }
        else {
            c = String(i);
            if (pad) {
                const need = width - c.length;
                if (need > 0) {
                    const z = new Array(need + 1).join('0');
                    if (i < 0) {
                        c = '-' + z + c.slice(1);
                    }
                    else {
                        c = z + c;
                    }
                }
            }
        }
        if (length + c.length > maxLength)
            break;
        N.push(c);
        length += c.length;
    }
    return N;
}
function expand_(str, max, maxLength, maxDepth, depth, maxRewrites, budget, isTop) {
    // An overdraft here makes the first scan refuse, so `str` stays literal.
    budget.remaining -= CALL_STEPS;
    // Too deeply nested to keep following: treat the rest as literal, the same
    // way a group that cannot expand is already handled. Truncating rather than
    // throwing keeps `expand` total, matching `max` and `maxLength`.
    if (depth > maxDepth) {
        return [str];
    }
    // Consume the string's top-level brace groups left to right, threading a
    // running set of combined prefixes (`acc`). Expanding the tail iteratively -
    // rather than recursing on `m.post` once per group - keeps the native stack
    // depth constant, so deeply chained input (`'{a,b}'.repeat(3000)`) can no
    // longer overflow the stack, and leaves a single accumulator whose size
    // `maxLength` bounds directly (CVE-2026-14257).
    let acc = [''];
    let accLengths = [];
    // Bash drops empty results, but only when the *first* top-level group is a
    // comma set - a sequence like `{a..\}` may legitimately yield ''. The drop
    // is on the final strings, so it is applied to whichever `combine` produces
    // them (the one with no brace set left in the tail).
    // How many times the `{a},b}` rewrite below has restarted the scan. Each pass
    // re-reads the whole string, so leaving this unbounded is quadratic.
    let rewrites = 0;
    let dropEmpties = false;
    let firstGroup = true;
    // `str` with its unmatched `{` masked, once a scan has run into them
    let masked = str;
    // Each suffix check stays false for every later tail once it fails once.
    let noCommaSet = false;
    let noRunsPast = false;
    // Literal text joined onto the next prefix, as in `{a}{1..3}`.
    let pending = '';
    for (;;) {
        const m = balancedWithBudget(str, masked, budget);
        // No brace set left, or no step budget left to look for one: the rest of
        // the string is literal.
        if (!m) {
            const tail = pending + str;
            return combine(acc, accLengths, tail, [''], max, maxLength, dropEmpties, budget);
        }
        if (m.unmatched) {
            masked = maskUnmatchedOpens(masked, budget);
        }
        // no need to expand pre, since it is guaranteed to be free of brace-sets
        const pre = pending + m.pre;
        // This set and the rest of the string, literal: for a set that cannot
        // expand, and for one the step budget runs out on. Once it is overdrawn,
        // every set still being expanded, at every level, stays literal like this -
        // otherwise each level above would go on combining, and wrapping and
        // expanding again, results the budget was too small for.
        const literal = () => combine(acc, accLengths, pre + '{' + m.body + '}' + m.post, [''], max, maxLength, dropEmpties, budget);
        // Test `m.pre`, not `pre`: `pre` carries every literal group so far.
        if (/\$$/.test(m.pre)) {
            pending = '';
            const lengths = [];
            acc = combine(acc, accLengths, pre + '{' + m.body + '}', [''], max, maxLength, dropEmpties && !m.post.length, budget, lengths);
            accLengths = lengths;
            firstGroup = false;
            if (!m.post.length)
                break;
            str = m.post;
            masked = masked.slice(m.end + 1);
            continue;
        }
        const isNumericSequence = numericSequencePattern.test(m.body);
        const isAlphaSequence = alphaSequencePattern.test(m.body);
        const isSequence = isNumericSequence || isAlphaSequence;
        const isOptions = m.body.indexOf(',') >= 0;
        if (!isSequence && !isOptions) {
            const bodyInfo = scanLiteralBody(m.body, maxDepth - depth, budget);
            if (budget.remaining < 0) {
                return literal();
            }
            // {a},b}, and a group bash would close later than this `}`. A body that
            // already has a top-level `..` (not directly before `}`) closes at its
            // own `}` in bash, so it skips both checks.
            if (m.post.length && bodyInfo !== 'topLevelSeq') {
                if (!noCommaSet && rewrites < maxRewrites) {
                    if (commaSetFollows(m.post, budget)) {
                        rewrites++;
                        budget.rewrote = true;
                        str = m.pre + '{' + m.body + escRewrittenClose + m.post;
                        // Taking a `}` away never gives an unmatched `{` a partner, so what
                        // is masked stays unmatched. The `{` it closed can be left without
                        // one, and the next scan masks it.
                        masked =
                            masked.slice(0, m.end) +
                                escRewrittenClose +
                                masked.slice(m.end + 1);
                        isTop = true;
                        continue;
                    }
                    if (budget.remaining < 0) {
                        return literal();
                    }
                    noCommaSet = true;
                }
                if (!noRunsPast) {
                    const past = runsPast(m.post, budget);
                    if (budget.remaining < 0) {
                        return literal();
                    }
                    if (past >= 0) {
                        firstGroup = false;
                        pending = pre + '{' + m.body + '}' + m.post.slice(0, past + 1);
                        str = m.post.slice(past + 1);
                        masked = masked.slice(m.end + 1 + past + 1);
                        continue;
                    }
                    noRunsPast = true;
                }
            }
            // The group is not a set or a sequence, but bash still expands valid
            // sequences nested in it and keeps its braces: {a{1..2}} ==> {a1} {a2}.
            // A body with a top-level `..` stays literal, as {{1..2}..3} does in
            // bash. Only recurse when `scanLiteralBody` found an expandable nested
            // sequence, so deep nests with no valid sequence aren't rescanned at
            // every level.
            if (bodyInfo === 'nestedSeq') {
                const inner = expand_(m.body, max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
                // The step budget ran out expanding the body.
                if (budget.remaining < 0) {
                    return literal();
                }
                pending = '';
                firstGroup = false;
                const lengths = [];
                const next = combine(acc, accLengths, pre, inner.map(embrace), max, maxLength, dropEmpties && !m.post.length, budget, lengths);
                // The step budget ran out combining the body's results in.
                if (budget.remaining < 0) {
                    return literal();
                }
                acc = next;
                accLengths = lengths;
                if (!m.post.length)
                    break;
                str = m.post;
                masked = masked.slice(m.end + 1);
                continue;
            }
            // Nothing in this group expands, but the groups after it still can.
            firstGroup = false;
            pending = pre + '{' + m.body + '}';
            str = m.post;
            masked = masked.slice(m.end + 1);
            continue;
        }
        pending = '';
        if (firstGroup) {
            dropEmpties = isTop && !isSequence;
            firstGroup = false;
        }
        let values;
        if (isSequence) {
            values = expandSequence(m.body, isAlphaSequence, max, maxLength, budget);
            if (!values) {
                return literal();
            }
        }
        else {
            let n = parseCommaParts(m.body, budget);
            // The step budget ran out partway through the set.
            if (!n) {
                return literal();
            }
            if (n.length === 1 && n[0] !== undefined) {
                // x{{a,b}}y ==> x{a}y x{b}y
                n = expand_(n[0], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false).map(embrace);
                // The step budget ran out expanding the set's only part.
                if (budget.remaining < 0) {
                    return literal();
                }
                //XXX is this necessary? Can't seem to hit it in tests.
                /* c8 ignore start */
                if (n.length === 1) {
                    const lengths = [];
                    const next = combine(acc, accLengths, pre + n[0], [''], max, maxLength, dropEmpties && !m.post.length, budget, lengths);
                    if (budget.remaining < 0) {
                        return literal();
                    }
                    acc = next;
                    accLengths = lengths;
                    if (!m.post.length)
                        break;
                    str = m.post;
                    masked = masked.slice(m.end + 1);
                    continue;
                }
                /* c8 ignore stop */
            }
            // Values that `combine` is going to drop as empty produce no result, so
            // they must not count against `max` - otherwise `{a,,b}` with `max: 2`
            // would stop at `['a', '']` and yield one result instead of two. Skipping
            // them outright keeps `values` bounded while leaving `max` a bound on
            // *kept* results.
            let dropsEmpties = dropEmpties && !m.post.length && !pre;
            for (let d = 0; dropsEmpties && d < acc.length; d++) {
                if (acc[d]) {
                    dropsEmpties = false;
                }
            }
            values = [];
            let valuesLength = 0;
            outer: for (let j = 0; j < n.length; j++) {
                const expanded = expand_(n[j], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
                // The step budget ran out expanding a member.
                if (budget.remaining < 0) {
                    return literal();
                }
                for (let k = 0; k < expanded.length; k++) {
                    const v = expanded[k];
                    if (dropsEmpties && !v)
                        continue;
                    const vLength = unescapedLength(v, budget);
                    if (values.length >= max || valuesLength + vLength > maxLength) {
                        break outer;
                    }
                    values.push(v);
                    valuesLength += vLength;
                }
            }
        }
        const lengths = [];
        const next = combine(acc, accLengths, pre, values, max, maxLength, dropEmpties && !m.post.length, budget, lengths);
        // The step budget ran out combining the set's values in.
        if (budget.remaining < 0) {
            return literal();
        }
        acc = next;
        accLengths = lengths;
        if (!m.post.length)
            break;
        str = m.post;
        masked = masked.slice(m.end + 1);
    }
    return acc;
}

//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ../node_modules/minimatch/dist/esm/assert-valid-pattern.js
const MAX_PATTERN_LENGTH = 1024 * 64;
const assertValidPattern = (pattern) => {
    if (typeof pattern !== 'string') {
        throw new TypeError('invalid pattern');
    }
    if (pattern.length > MAX_PATTERN_LENGTH) {
        throw new TypeError('pattern is too long');
    }
};
//# sourceMappingURL=assert-valid-pattern.js.map
;// CONCATENATED MODULE: ../node_modules/minimatch/dist/esm/brace-expressions.js
// translate the various posix character classes into unicode properties
// this works across all unicode locales
// { <posix class>: [<translation>, /u flag required, negated]
const posixClasses = {
    '[:alnum:]': ['\\p{L}\\p{Nl}\\p{Nd}', true],
    '[:alpha:]': ['\\p{L}\\p{Nl}', true],
    '[:ascii:]': ['\\x' + '00-\\x' + '7f', false],
    '[:blank:]': ['\\p{Zs}\\t', true],
    '[:cntrl:]': ['\\p{Cc}', true],
    '[:digit:]': ['\\p{Nd}', true],
    '[:graph:]': ['\\p{Z}\\p{C}', true, true],
    '[:lower:]': ['\\p{Ll}', true],
    '[:print:]': ['\\p{C}', true],
    '[:punct:]': ['\\p{P}', true],
    '[:space:]': ['\\p{Z}\\t\\r\\n\\v\\f', true],
    '[:upper:]': ['\\p{Lu}', true],
    '[:word:]': ['\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}', true],
    '[:xdigit:]': ['A-Fa-f0-9', false],
};
// only need to escape a few things inside of brace expressions
// escapes: [ \ ] -
const braceEscape = (s) => s.replace(/[[\]\\-]/g, '\\$&');
// escape all regexp magic characters
const regexpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, '\\$&');
// everything has already been escaped, we just have to join
const rangesToString = (ranges) => ranges.join('');
// takes a glob string at a posix brace expression, and returns
// an equivalent regular expression source, and boolean indicating
// whether the /u flag needs to be applied, and the number of chars
// consumed to parse the character class.
// This also removes out of order ranges, and returns ($.) if the
// entire class just no good.
const parseClass = (glob, position) => {
    const pos = position;
    /* c8 ignore start */
    if (glob.charAt(pos) !== '[') {
        throw new Error('not in a brace expression');
    }
    /* c8 ignore stop */
    const ranges = [];
    const negs = [];
    let i = pos + 1;
    let sawStart = false;
    let uflag = false;
    let escaping = false;
    let negate = false;
    let endPos = pos;
    let rangeStart = '';
    WHILE: while (i < glob.length) {
        const c = glob.charAt(i);
        if ((c === '!' || c === '^') && i === pos + 1) {
            negate = true;
            i++;
            continue;
        }
        if (c === ']' && sawStart && !escaping) {
            endPos = i + 1;
            break;
        }
        sawStart = true;
        if (c === '\\') {
            if (!escaping) {
                escaping = true;
                i++;
                continue;
            }
            // escaped \ char, fall through and treat like normal char
        }
        if (c === '[' && !escaping) {
            // either a posix class, a collation equivalent, or just a [
            for (const [cls, [unip, u, neg]] of Object.entries(posixClasses)) {
                if (glob.startsWith(cls, i)) {
                    // invalid, [a-[] is fine, but not [a-[:alpha]]
                    if (rangeStart) {
                        return ['$.', false, glob.length - pos, true];
                    }
                    i += cls.length;
                    if (neg)
                        negs.push(unip);
                    else
                        ranges.push(unip);
                    uflag = uflag || u;
                    continue WHILE;
                }
            }
        }
        // now it's just a normal character, effectively
        escaping = false;
        if (rangeStart) {
            // throw this range away if it's not valid, but others
            // can still match.
            if (c > rangeStart) {
                ranges.push(braceEscape(rangeStart) + '-' + braceEscape(c));
            }
            else if (c === rangeStart) {
                ranges.push(braceEscape(c));
            }
            rangeStart = '';
            i++;
            continue;
        }
        // now might be the start of a range.
        // can be either c-d or c-] or c<more...>] or c] at this point
        if (glob.startsWith('-]', i + 1)) {
            ranges.push(braceEscape(c + '-'));
            i += 2;
            continue;
        }
        if (glob.startsWith('-', i + 1)) {
            rangeStart = c;
            i += 2;
            continue;
        }
        // not the start of a range, just a single character
        ranges.push(braceEscape(c));
        i++;
    }
    if (endPos < i) {
        // didn't see the end of the class, not a valid class,
        // but might still be valid as a literal match.
        return ['', false, 0, false];
    }
    // if we got no ranges and no negates, then we have a range that
    // cannot possibly match anything, and that poisons the whole glob
    if (!ranges.length && !negs.length) {
        return ['$.', false, glob.length - pos, true];
    }
    // if we got one positive range, and it's a single character, then that's
    // not actually a magic pattern, it's just that one literal character.
    // we should not treat that as "magic", we should just return the literal
    // character. [_] is a perfectly valid way to escape glob magic chars.
    if (negs.length === 0 &&
        ranges.length === 1 &&
        /^\\?.$/.test(ranges[0]) &&
        !negate) {
        const r = ranges[0].length === 2 ? ranges[0].slice(-1) : ranges[0];
        return [regexpEscape(r), false, endPos - pos, false];
    }
    const sranges = '[' + (negate ? '^' : '') + rangesToString(ranges) + ']';
    const snegs = '[' + (negate ? '' : '^') + rangesToString(negs) + ']';
    const comb = ranges.length && negs.length ? '(' + sranges + '|' + snegs + ')'
        : ranges.length ? sranges
            : snegs;
    return [comb, uflag, endPos - pos, true];
};
//# sourceMappingURL=brace-expressions.js.map
;// CONCATENATED MODULE: ../node_modules/minimatch/dist/esm/unescape.js
/**
 * Un-escape a string that has been escaped with {@link escape}.
 *
 * If the {@link MinimatchOptions.windowsPathsNoEscape} option is used, then
 * square-bracket escapes are removed, but not backslash escapes.
 *
 * For example, it will turn the string `'[*]'` into `*`, but it will not
 * turn `'\\*'` into `'*'`, because `\` is a path separator in
 * `windowsPathsNoEscape` mode.
 *
 * When `windowsPathsNoEscape` is not set, then both square-bracket escapes and
 * backslash escapes are removed.
 *
 * Slashes (and backslashes in `windowsPathsNoEscape` mode) cannot be escaped
 * or unescaped.
 *
 * When `magicalBraces` is not set, escapes of braces (`{` and `}`) will not be
 * unescaped.
 */
const unescape_unescape = (s, { windowsPathsNoEscape = false, magicalBraces = true, } = {}) => {
    if (magicalBraces) {
        return windowsPathsNoEscape ?
            s.replace(/\[([^/\\])\]/g, '$1')
            : s
                .replace(/((?!\\).|^)\[([^/\\])\]/g, '$1$2')
                .replace(/\\([^/])/g, '$1');
    }
    return windowsPathsNoEscape ?
        s.replace(/\[([^/\\{}])\]/g, '$1')
        : s
            .replace(/((?!\\).|^)\[([^/\\{}])\]/g, '$1$2')
            .replace(/\\([^/{}])/g, '$1');
};
//# sourceMappingURL=unescape.js.map
;// CONCATENATED MODULE: ../node_modules/minimatch/dist/esm/ast.js
// parse a single path portion
var _a;


const types = new Set(['!', '?', '+', '*', '@']);
const isExtglobType = (c) => types.has(c);
const isExtglobAST = (c) => isExtglobType(c.type);
// Map of which extglob types can adopt the children of a nested extglob
//
// anything but ! can adopt a matching type:
// +(a|+(b|c)|d) => +(a|b|c|d)
// *(a|*(b|c)|d) => *(a|b|c|d)
// @(a|@(b|c)|d) => @(a|b|c|d)
// ?(a|?(b|c)|d) => ?(a|b|c|d)
//
// * can adopt anything, because 0 or repetition is allowed
// *(a|?(b|c)|d) => *(a|b|c|d)
// *(a|+(b|c)|d) => *(a|b|c|d)
// *(a|@(b|c)|d) => *(a|b|c|d)
//
// + can adopt @, because 1 or repetition is allowed
// +(a|@(b|c)|d) => +(a|b|c|d)
//
// + and @ CANNOT adopt *, because 0 would be allowed
// +(a|*(b|c)|d) => would match "", on *(b|c)
// @(a|*(b|c)|d) => would match "", on *(b|c)
//
// + and @ CANNOT adopt ?, because 0 would be allowed
// +(a|?(b|c)|d) => would match "", on ?(b|c)
// @(a|?(b|c)|d) => would match "", on ?(b|c)
//
// ? can adopt @, because 0 or 1 is allowed
// ?(a|@(b|c)|d) => ?(a|b|c|d)
//
// ? and @ CANNOT adopt * or +, because >1 would be allowed
// ?(a|*(b|c)|d) => would match bbb on *(b|c)
// @(a|*(b|c)|d) => would match bbb on *(b|c)
// ?(a|+(b|c)|d) => would match bbb on +(b|c)
// @(a|+(b|c)|d) => would match bbb on +(b|c)
//
// ! CANNOT adopt ! (nothing else can either)
// !(a|!(b|c)|d) => !(a|b|c|d) would fail to match on b (not not b|c)
//
// ! can adopt @
// !(a|@(b|c)|d) => !(a|b|c|d)
//
// ! CANNOT adopt *
// !(a|*(b|c)|d) => !(a|b|c|d) would match on bbb, not allowed
//
// ! CANNOT adopt +
// !(a|+(b|c)|d) => !(a|b|c|d) would match on bbb, not allowed
//
// ! CANNOT adopt ?
// x!(a|?(b|c)|d) => x!(a|b|c|d) would fail to match "x"
const adoptionMap = new Map([
    ['!', ['@']],
    ['?', ['?', '@']],
    ['@', ['@']],
    ['*', ['*', '+', '?', '@']],
    ['+', ['+', '@']],
]);
// nested extglobs that can be adopted in, but with the addition of
// a blank '' element.
const adoptionWithSpaceMap = new Map([
    ['!', ['?']],
    ['@', ['?']],
    ['+', ['?', '*']],
]);
// union of the previous two maps
const adoptionAnyMap = new Map([
    ['!', ['?', '@']],
    ['?', ['?', '@']],
    ['@', ['?', '@']],
    ['*', ['*', '+', '?', '@']],
    ['+', ['+', '@', '?', '*']],
]);
// Extglobs that can take over their parent if they are the only child
// the key is parent, value maps child to resulting extglob parent type
// '@' is omitted because it's a special case. An `@` extglob with a single
// member can always be usurped by that subpattern.
const usurpMap = new Map([
    ['!', new Map([['!', '@']])],
    [
        '?',
        new Map([
            ['*', '*'],
            ['+', '*'],
        ]),
    ],
    [
        '@',
        new Map([
            ['!', '!'],
            ['?', '?'],
            ['@', '@'],
            ['*', '*'],
            ['+', '+'],
        ]),
    ],
    [
        '+',
        new Map([
            ['?', '*'],
            ['*', '*'],
        ]),
    ],
]);
// Patterns that get prepended to bind to the start of either the
// entire string, or just a single path portion, to prevent dots
// and/or traversal patterns, when needed.
// Exts don't need the ^ or / bit, because the root binds that already.
const startNoTraversal = '(?!(?:^|/)\\.\\.?(?:$|/))';
const startNoDot = '(?!\\.)';
// characters that indicate a start of pattern needs the "no dots" bit,
// because a dot *might* be matched. ( is not in the list, because in
// the case of a child extglob, it will handle the prevention itself.
const addPatternStart = new Set(['[', '.']);
// cases where traversal is A-OK, no dot prevention needed
const justDots = new Set(['..', '.']);
const reSpecials = new Set('().*{}+?[]^$\\!');
const regExpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, '\\$&');
// any single thing other than /
const qmark = '[^/]';
// * => any number of characters
const star = qmark + '*?';
// use + when we need to ensure that *something* matches, because the * is
// the only thing in the path portion.
const starNoEmpty = qmark + '+?';
// remove the \ chars that we added if we end up doing a nonmagic compare
// const deslash = (s: string) => s.replace(/\\(.)/g, '$1')
let ID = 0;
class AST {
    type;
    #root;
    #hasMagic;
    #uflag = false;
    #parts = [];
    #parent;
    #parentIndex;
    #negs;
    #filledNegs = false;
    #options;
    #toString;
    // set to true if it's an extglob with no children
    // (which really means one child of '')
    #emptyExt = false;
    id = ++ID;
    get depth() {
        return (this.#parent?.depth ?? -1) + 1;
    }
    [Symbol.for('nodejs.util.inspect.custom')]() {
        return {
            '@@type': 'AST',
            id: this.id,
            type: this.type,
            root: this.#root.id,
            parent: this.#parent?.id,
            depth: this.depth,
            partsLength: this.#parts.length,
            parts: this.#parts,
        };
    }
    constructor(type, parent, options = {}) {
        this.type = type;
        // extglobs are inherently magical
        if (type)
            this.#hasMagic = true;
        this.#parent = parent;
        this.#root = this.#parent ? this.#parent.#root : this;
        this.#options = this.#root === this ? options : this.#root.#options;
        this.#negs = this.#root === this ? [] : this.#root.#negs;
        if (type === '!' && !this.#root.#filledNegs)
            this.#negs.push(this);
        this.#parentIndex = this.#parent ? this.#parent.#parts.length : 0;
    }
    get hasMagic() {
        /* c8 ignore start */
        if (this.#hasMagic !== undefined)
            return this.#hasMagic;
        /* c8 ignore stop */
        for (const p of this.#parts) {
            if (typeof p === 'string')
                continue;
            if (p.type || p.hasMagic)
                return (this.#hasMagic = true);
        }
        // note: will be undefined until we generate the regexp src and find out
        return this.#hasMagic;
    }
    // reconstructs the pattern
    toString() {
        return (this.#toString !== undefined ? this.#toString
            : !this.type ?
                (this.#toString = this.#parts.map(p => String(p)).join(''))
                : (this.#toString =
                    this.type +
                        '(' +
                        this.#parts.map(p => String(p)).join('|') +
                        ')'));
    }
    #fillNegs() {
        /* c8 ignore start */
        if (this !== this.#root)
            throw new Error('should only call on root');
        if (this.#filledNegs)
            return this;
        /* c8 ignore stop */
        // call toString() once to fill this out
        this.toString();
        this.#filledNegs = true;
        let n;
        while ((n = this.#negs.pop())) {
            if (n.type !== '!')
                continue;
            // walk up the tree, appending everthing that comes AFTER parentIndex
            let p = n;
            let pp = p.#parent;
            while (pp) {
                for (let i = p.#parentIndex + 1; !pp.type && i < pp.#parts.length; i++) {
                    for (const part of n.#parts) {
                        /* c8 ignore start */
                        if (typeof part === 'string') {
                            throw new Error('string part in extglob AST??');
                        }
                        /* c8 ignore stop */
                        part.copyIn(pp.#parts[i]);
                    }
                }
                p = pp;
                pp = p.#parent;
            }
        }
        return this;
    }
    push(...parts) {
        for (const p of parts) {
            if (p === '')
                continue;
            /* c8 ignore start */
            if (typeof p !== 'string' &&
                !(p instanceof _a && p.#parent === this)) {
                throw new Error('invalid part: ' + p);
            }
            /* c8 ignore stop */
            this.#parts.push(p);
        }
    }
    toJSON() {
        const ret = this.type === null ?
            this.#parts
                .slice()
                .map(p => (typeof p === 'string' ? p : p.toJSON()))
            : [this.type, ...this.#parts.map(p => p.toJSON())];
        if (this.isStart() && !this.type)
            ret.unshift([]);
        if (this.isEnd() &&
            (this === this.#root ||
                (this.#root.#filledNegs && this.#parent?.type === '!'))) {
            ret.push({});
        }
        return ret;
    }
    isStart() {
        if (this.#root === this)
            return true;
        // if (this.type) return !!this.#parent?.isStart()
        if (!this.#parent?.isStart())
            return false;
        if (this.#parentIndex === 0)
            return true;
        // if everything AHEAD of this is a negation, then it's still the "start"
        const p = this.#parent;
        for (let i = 0; i < this.#parentIndex; i++) {
            const pp = p.#parts[i];
            if (!(pp instanceof _a && pp.type === '!')) {
                return false;
            }
        }
        return true;
    }
    isEnd() {
        if (this.#root === this)
            return true;
        if (this.#parent?.type === '!')
            return true;
        if (!this.#parent?.isEnd())
            return false;
        if (!this.type)
            return this.#parent?.isEnd();
        // if not root, it'll always have a parent
        /* c8 ignore start */
        const pl = this.#parent ? this.#parent.#parts.length : 0;
        /* c8 ignore stop */
        return this.#parentIndex === pl - 1;
    }
    copyIn(part) {
        if (typeof part === 'string')
            this.push(part);
        else
            this.push(part.clone(this));
    }
    clone(parent) {
        const c = new _a(this.type, parent);
        for (const p of this.#parts) {
            c.copyIn(p);
        }
        return c;
    }
    static #parseAST(str, ast, pos, opt, extDepth) {
        const maxDepth = opt.maxExtglobRecursion ?? 2;
        let escaping = false;
        let inBrace = false;
        let braceStart = -1;
        let braceNeg = false;
        if (ast.type === null) {
            // outside of a extglob, append until we find a start
            let i = pos;
            let acc = '';
            while (i < str.length) {
                const c = str.charAt(i++);
                // still accumulate escapes at this point, but we do ignore
                // starts that are escaped
                if (escaping || c === '\\') {
                    escaping = !escaping;
                    acc += c;
                    continue;
                }
                if (inBrace) {
                    if (i === braceStart + 1) {
                        if (c === '^' || c === '!') {
                            braceNeg = true;
                        }
                    }
                    else if (c === ']' && !(i === braceStart + 2 && braceNeg)) {
                        inBrace = false;
                    }
                    acc += c;
                    continue;
                }
                else if (c === '[') {
                    inBrace = true;
                    braceStart = i;
                    braceNeg = false;
                    acc += c;
                    continue;
                }
                // we don't have to check for adoption here, because that's
                // done at the other recursion point.
                const doRecurse = !opt.noext &&
                    isExtglobType(c) &&
                    str.charAt(i) === '(' &&
                    extDepth <= maxDepth;
                if (doRecurse) {
                    ast.push(acc);
                    acc = '';
                    const ext = new _a(c, ast);
                    i = _a.#parseAST(str, ext, i, opt, extDepth + 1);
                    ast.push(ext);
                    continue;
                }
                acc += c;
            }
            ast.push(acc);
            return i;
        }
        // some kind of extglob, pos is at the (
        // find the next | or )
        let i = pos + 1;
        let part = new _a(null, ast);
        const parts = [];
        let acc = '';
        while (i < str.length) {
            const c = str.charAt(i++);
            // still accumulate escapes at this point, but we do ignore
            // starts that are escaped
            if (escaping || c === '\\') {
                escaping = !escaping;
                acc += c;
                continue;
            }
            if (inBrace) {
                if (i === braceStart + 1) {
                    if (c === '^' || c === '!') {
                        braceNeg = true;
                    }
                }
                else if (c === ']' && !(i === braceStart + 2 && braceNeg)) {
                    inBrace = false;
                }
                acc += c;
                continue;
            }
            else if (c === '[') {
                inBrace = true;
                braceStart = i;
                braceNeg = false;
                acc += c;
                continue;
            }
            const doRecurse = !opt.noext &&
                isExtglobType(c) &&
                str.charAt(i) === '(' &&
                /* c8 ignore start - the maxDepth is sufficient here */
                (extDepth <= maxDepth || (ast && ast.#canAdoptType(c)));
            /* c8 ignore stop */
            if (doRecurse) {
                const depthAdd = ast && ast.#canAdoptType(c) ? 0 : 1;
                part.push(acc);
                acc = '';
                const ext = new _a(c, part);
                part.push(ext);
                i = _a.#parseAST(str, ext, i, opt, extDepth + depthAdd);
                continue;
            }
            if (c === '|') {
                part.push(acc);
                acc = '';
                parts.push(part);
                part = new _a(null, ast);
                continue;
            }
            if (c === ')') {
                if (acc === '' && ast.#parts.length === 0) {
                    ast.#emptyExt = true;
                }
                part.push(acc);
                acc = '';
                ast.push(...parts, part);
                return i;
            }
            acc += c;
        }
        // unfinished extglob
        // if we got here, it was a malformed extglob! not an extglob, but
        // maybe something else in there.
        ast.type = null;
        ast.#hasMagic = undefined;
        ast.#parts = [str.substring(pos - 1)];
        return i;
    }
    #canAdoptWithSpace(child) {
        return this.#canAdopt(child, adoptionWithSpaceMap);
    }
    #canAdopt(child, map = adoptionMap) {
        if (!child ||
            typeof child !== 'object' ||
            child.type !== null ||
            child.#parts.length !== 1 ||
            this.type === null) {
            return false;
        }
        const gc = child.#parts[0];
        if (!gc || typeof gc !== 'object' || gc.type === null) {
            return false;
        }
        return this.#canAdoptType(gc.type, map);
    }
    #canAdoptType(c, map = adoptionAnyMap) {
        return !!map.get(this.type)?.includes(c);
    }
    #adoptWithSpace(child, index) {
        const gc = child.#parts[0];
        const blank = new _a(null, gc, this.options);
        blank.#parts.push('');
        gc.push(blank);
        this.#adopt(child, index);
    }
    #adopt(child, index) {
        const gc = child.#parts[0];
        this.#parts.splice(index, 1, ...gc.#parts);
        for (const p of gc.#parts) {
            if (typeof p === 'object')
                p.#parent = this;
        }
        this.#toString = undefined;
    }
    #canUsurpType(c) {
        const m = usurpMap.get(this.type);
        return !!m?.has(c);
    }
    #canUsurp(child) {
        if (!child ||
            typeof child !== 'object' ||
            child.type !== null ||
            child.#parts.length !== 1 ||
            this.type === null ||
            this.#parts.length !== 1) {
            return false;
        }
        const gc = child.#parts[0];
        if (!gc || typeof gc !== 'object' || gc.type === null) {
            return false;
        }
        return this.#canUsurpType(gc.type);
    }
    #usurp(child) {
        const m = usurpMap.get(this.type);
        const gc = child.#parts[0];
        const nt = m?.get(gc.type);
        /* c8 ignore start - impossible */
        if (!nt)
            return false;
        /* c8 ignore stop */
        this.#parts = gc.#parts;
        for (const p of this.#parts) {
            if (typeof p === 'object') {
                p.#parent = this;
            }
        }
        this.type = nt;
        this.#toString = undefined;
        this.#emptyExt = false;
    }
    static fromGlob(pattern, options = {}) {
        const ast = new _a(null, undefined, options);
        _a.#parseAST(pattern, ast, 0, options, 0);
        return ast;
    }
    // returns the regular expression if there's magic, or the unescaped
    // string if not.
    toMMPattern() {
        // should only be called on root
        /* c8 ignore start */
        if (this !== this.#root)
            return this.#root.toMMPattern();
        /* c8 ignore stop */
        const glob = this.toString();
        const [re, body, hasMagic, uflag] = this.toRegExpSource();
        // if we're in nocase mode, and not nocaseMagicOnly, then we do
        // still need a regular expression if we have to case-insensitively
        // match capital/lowercase characters.
        const anyMagic = hasMagic ||
            this.#hasMagic ||
            (this.#options.nocase &&
                !this.#options.nocaseMagicOnly &&
                glob.toUpperCase() !== glob.toLowerCase());
        if (!anyMagic) {
            return body;
        }
        const flags = (this.#options.nocase ? 'i' : '') + (uflag ? 'u' : '');
        return Object.assign(new RegExp(`^${re}$`, flags), {
            _src: re,
            _glob: glob,
        });
    }
    get options() {
        return this.#options;
    }
    // returns the string match, the regexp source, whether there's magic
    // in the regexp (so a regular expression is required) and whether or
    // not the uflag is needed for the regular expression (for posix classes)
    // TODO: instead of injecting the start/end at this point, just return
    // the BODY of the regexp, along with the start/end portions suitable
    // for binding the start/end in either a joined full-path makeRe context
    // (where we bind to (^|/), or a standalone matchPart context (where
    // we bind to ^, and not /).  Otherwise slashes get duped!
    //
    // In part-matching mode, the start is:
    // - if not isStart: nothing
    // - if traversal possible, but not allowed: ^(?!\.\.?$)
    // - if dots allowed or not possible: ^
    // - if dots possible and not allowed: ^(?!\.)
    // end is:
    // - if not isEnd(): nothing
    // - else: $
    //
    // In full-path matching mode, we put the slash at the START of the
    // pattern, so start is:
    // - if first pattern: same as part-matching mode
    // - if not isStart(): nothing
    // - if traversal possible, but not allowed: /(?!\.\.?(?:$|/))
    // - if dots allowed or not possible: /
    // - if dots possible and not allowed: /(?!\.)
    // end is:
    // - if last pattern, same as part-matching mode
    // - else nothing
    //
    // Always put the (?:$|/) on negated tails, though, because that has to be
    // there to bind the end of the negated pattern portion, and it's easier to
    // just stick it in now rather than try to inject it later in the middle of
    // the pattern.
    //
    // We can just always return the same end, and leave it up to the caller
    // to know whether it's going to be used joined or in parts.
    // And, if the start is adjusted slightly, can do the same there:
    // - if not isStart: nothing
    // - if traversal possible, but not allowed: (?:/|^)(?!\.\.?$)
    // - if dots allowed or not possible: (?:/|^)
    // - if dots possible and not allowed: (?:/|^)(?!\.)
    //
    // But it's better to have a simpler binding without a conditional, for
    // performance, so probably better to return both start options.
    //
    // Then the caller just ignores the end if it's not the first pattern,
    // and the start always gets applied.
    //
    // But that's always going to be $ if it's the ending pattern, or nothing,
    // so the caller can just attach $ at the end of the pattern when building.
    //
    // So the todo is:
    // - better detect what kind of start is needed
    // - return both flavors of starting pattern
    // - attach $ at the end of the pattern when creating the actual RegExp
    //
    // Ah, but wait, no, that all only applies to the root when the first pattern
    // is not an extglob. If the first pattern IS an extglob, then we need all
    // that dot prevention biz to live in the extglob portions, because eg
    // +(*|.x*) can match .xy but not .yx.
    //
    // So, return the two flavors if it's #root and the first child is not an
    // AST, otherwise leave it to the child AST to handle it, and there,
    // use the (?:^|/) style of start binding.
    //
    // Even simplified further:
    // - Since the start for a join is eg /(?!\.) and the start for a part
    // is ^(?!\.), we can just prepend (?!\.) to the pattern (either root
    // or start or whatever) and prepend ^ or / at the Regexp construction.
    toRegExpSource(allowDot) {
        const dot = allowDot ?? !!this.#options.dot;
        if (this.#root === this) {
            this.#flatten();
            this.#fillNegs();
        }
        if (!isExtglobAST(this)) {
            const noEmpty = this.isStart() &&
                this.isEnd() &&
                !this.#parts.some(s => typeof s !== 'string');
            const src = this.#parts
                .map(p => {
                const [re, _, hasMagic, uflag] = typeof p === 'string' ?
                    _a.#parseGlob(p, this.#hasMagic, noEmpty)
                    : p.toRegExpSource(allowDot);
                this.#hasMagic = this.#hasMagic || hasMagic;
                this.#uflag = this.#uflag || uflag;
                return re;
            })
                .join('');
            let start = '';
            if (this.isStart()) {
                if (typeof this.#parts[0] === 'string') {
                    // this is the string that will match the start of the pattern,
                    // so we need to protect against dots and such.
                    // '.' and '..' cannot match unless the pattern is that exactly,
                    // even if it starts with . or dot:true is set.
                    const dotTravAllowed = this.#parts.length === 1 && justDots.has(this.#parts[0]);
                    if (!dotTravAllowed) {
                        const aps = addPatternStart;
                        // check if we have a possibility of matching . or ..,
                        // and prevent that.
                        const needNoTrav = 
                        // dots are allowed, and the pattern starts with [ or .
                        (dot && aps.has(src.charAt(0))) ||
                            // the pattern starts with \., and then [ or .
                            (src.startsWith('\\.') && aps.has(src.charAt(2))) ||
                            // the pattern starts with \.\., and then [ or .
                            (src.startsWith('\\.\\.') && aps.has(src.charAt(4)));
                        // no need to prevent dots if it can't match a dot, or if a
                        // sub-pattern will be preventing it anyway.
                        const needNoDot = !dot && !allowDot && aps.has(src.charAt(0));
                        start =
                            needNoTrav ? startNoTraversal
                                : needNoDot ? startNoDot
                                    : '';
                    }
                }
            }
            // append the "end of path portion" pattern to negation tails
            let end = '';
            if (this.isEnd() &&
                this.#root.#filledNegs &&
                this.#parent?.type === '!') {
                end = '(?:$|\\/)';
            }
            const final = start + src + end;
            return [
                final,
                unescape_unescape(src),
                (this.#hasMagic = !!this.#hasMagic),
                this.#uflag,
            ];
        }
        // We need to calculate the body *twice* if it's a repeat pattern
        // at the start, once in nodot mode, then again in dot mode, so a
        // pattern like *(?) can match 'x.y'
        const repeated = this.type === '*' || this.type === '+';
        // some kind of extglob
        const start = this.type === '!' ? '(?:(?!(?:' : '(?:';
        let body = this.#partsToRegExp(dot);
        if (this.isStart() && this.isEnd() && !body && this.type !== '!') {
            // invalid extglob, has to at least be *something* present, if it's
            // the entire path portion.
            const s = this.toString();
            const me = this;
            me.#parts = [s];
            me.type = null;
            me.#hasMagic = undefined;
            return [s, unescape_unescape(this.toString()), false, false];
        }
        let bodyDotAllowed = !repeated || allowDot || dot || !startNoDot ?
            ''
            : this.#partsToRegExp(true);
        if (bodyDotAllowed === body) {
            bodyDotAllowed = '';
        }
        if (bodyDotAllowed) {
            body = `(?:${body})(?:${bodyDotAllowed})*?`;
        }
        // an empty !() is exactly equivalent to a starNoEmpty
        let final = '';
        if (this.type === '!' && this.#emptyExt) {
            final = (this.isStart() && !dot ? startNoDot : '') + starNoEmpty;
        }
        else {
            const close = this.type === '!' ?
                // !() must match something,but !(x) can match ''
                '))' +
                    (this.isStart() && !dot && !allowDot ? startNoDot : '') +
                    star +
                    ')'
                : this.type === '@' ? ')'
                    : this.type === '?' ? ')?'
                        : this.type === '+' && bodyDotAllowed ? ')'
                            : this.type === '*' && bodyDotAllowed ? `)?`
                                : `)${this.type}`;
            final = start + body + close;
        }
        return [
            final,
            unescape_unescape(body),
            (this.#hasMagic = !!this.#hasMagic),
            this.#uflag,
        ];
    }
    #flatten() {
        if (!isExtglobAST(this)) {
            for (const p of this.#parts) {
                if (typeof p === 'object') {
                    p.#flatten();
                }
            }
        }
        else {
            // do up to 10 passes to flatten as much as possible
            let iterations = 0;
            let done = false;
            do {
                done = true;
                for (let i = 0; i < this.#parts.length; i++) {
                    const c = this.#parts[i];
                    if (typeof c === 'object') {
                        c.#flatten();
                        if (this.#canAdopt(c)) {
                            done = false;
                            this.#adopt(c, i);
                        }
                        else if (this.#canAdoptWithSpace(c)) {
                            done = false;
                            this.#adoptWithSpace(c, i);
                        }
                        else if (this.#canUsurp(c)) {
                            done = false;
                            this.#usurp(c);
                        }
                    }
                }
            } while (!done && ++iterations < 10);
        }
        this.#toString = undefined;
    }
    #partsToRegExp(dot) {
        return this.#parts
            .map(p => {
            // extglob ASTs should only contain parent ASTs
            /* c8 ignore start */
            if (typeof p === 'string') {
                throw new Error('string type in extglob ast??');
            }
            /* c8 ignore stop */
            // can ignore hasMagic, because extglobs are already always magic
            const [re, _, _hasMagic, uflag] = p.toRegExpSource(dot);
            this.#uflag = this.#uflag || uflag;
            return re;
        })
            .filter(p => !(this.isStart() && this.isEnd()) || !!p)
            .join('|');
    }
    static #parseGlob(glob, hasMagic, noEmpty = false) {
        let escaping = false;
        let re = '';
        let uflag = false;
        // multiple stars that aren't globstars coalesce into one *
        let inStar = false;
        for (let i = 0; i < glob.length; i++) {
            const c = glob.charAt(i);
            if (escaping) {
                escaping = false;
                re += (reSpecials.has(c) ? '\\' : '') + c;
                continue;
            }
            if (c === '*') {
                if (inStar)
                    continue;
                inStar = true;
                re += noEmpty && /^[*]+$/.test(glob) ? starNoEmpty : star;
                hasMagic = true;
                continue;
            }
            else {
                inStar = false;
            }
            if (c === '\\') {
                if (i === glob.length - 1) {
                    re += '\\\\';
                }
                else {
                    escaping = true;
                }
                continue;
            }
            if (c === '[') {
                const [src, needUflag, consumed, magic] = parseClass(glob, i);
                if (consumed) {
                    re += src;
                    uflag = uflag || needUflag;
                    i += consumed - 1;
                    hasMagic = hasMagic || magic;
                    continue;
                }
            }
            if (c === '?') {
                re += qmark;
                hasMagic = true;
                continue;
            }
            re += regExpEscape(c);
        }
        return [re, unescape_unescape(glob), !!hasMagic, uflag];
    }
}
_a = AST;
//# sourceMappingURL=ast.js.map
;// CONCATENATED MODULE: ../node_modules/minimatch/dist/esm/escape.js
/**
 * Escape all magic characters in a glob pattern.
 *
 * If the {@link MinimatchOptions.windowsPathsNoEscape}
 * option is used, then characters are escaped by wrapping in `[]`, because
 * a magic character wrapped in a character class can only be satisfied by
 * that exact character.  In this mode, `\` is _not_ escaped, because it is
 * not interpreted as a magic character, but instead as a path separator.
 *
 * If the {@link MinimatchOptions.magicalBraces} option is used,
 * then braces (`{` and `}`) will be escaped.
 */
const escape_escape = (s, { windowsPathsNoEscape = false, magicalBraces = false, } = {}) => {
    // don't need to escape +@! because we escape the parens
    // that make those magic, and escaping ! as [!] isn't valid,
    // because [!]] is a valid glob class meaning not ']'.
    if (magicalBraces) {
        return windowsPathsNoEscape ?
            s.replace(/[?*()[\]{}]/g, '[$&]')
            : s.replace(/[?*()[\]\\{}]/g, '\\$&');
    }
    return windowsPathsNoEscape ?
        s.replace(/[?*()[\]]/g, '[$&]')
        : s.replace(/[?*()[\]\\]/g, '\\$&');
};
//# sourceMappingURL=escape.js.map
;// CONCATENATED MODULE: ../node_modules/minimatch/dist/esm/index.js





const minimatch = (p, pattern, options = {}) => {
    assertValidPattern(pattern);
    // shortcut: comments match nothing.
    if (!options.nocomment && pattern.charAt(0) === '#') {
        return false;
    }
    return new Minimatch(pattern, options).match(p);
};
// Optimized checking for the most common glob patterns.
const starDotExtRE = /^\*+([^+@!?*[(]*)$/;
const starDotExtTest = (ext) => (f) => !f.startsWith('.') && f.endsWith(ext);
const starDotExtTestDot = (ext) => (f) => f.endsWith(ext);
const starDotExtTestNocase = (ext) => {
    ext = ext.toLowerCase();
    return (f) => !f.startsWith('.') && f.toLowerCase().endsWith(ext);
};
const starDotExtTestNocaseDot = (ext) => {
    ext = ext.toLowerCase();
    return (f) => f.toLowerCase().endsWith(ext);
};
const starDotStarRE = /^\*+\.\*+$/;
const starDotStarTest = (f) => !f.startsWith('.') && f.includes('.');
const starDotStarTestDot = (f) => f !== '.' && f !== '..' && f.includes('.');
const dotStarRE = /^\.\*+$/;
const dotStarTest = (f) => f !== '.' && f !== '..' && f.startsWith('.');
const starRE = /^\*+$/;
const starTest = (f) => f.length !== 0 && !f.startsWith('.');
const starTestDot = (f) => f.length !== 0 && f !== '.' && f !== '..';
const qmarksRE = /^\?+([^+@!?*[(]*)?$/;
const qmarksTestNocase = ([$0, ext = '']) => {
    const noext = qmarksTestNoExt([$0]);
    if (!ext)
        return noext;
    ext = ext.toLowerCase();
    return (f) => noext(f) && f.toLowerCase().endsWith(ext);
};
const qmarksTestNocaseDot = ([$0, ext = '']) => {
    const noext = qmarksTestNoExtDot([$0]);
    if (!ext)
        return noext;
    ext = ext.toLowerCase();
    return (f) => noext(f) && f.toLowerCase().endsWith(ext);
};
const qmarksTestDot = ([$0, ext = '']) => {
    const noext = qmarksTestNoExtDot([$0]);
    return !ext ? noext : (f) => noext(f) && f.endsWith(ext);
};
const qmarksTest = ([$0, ext = '']) => {
    const noext = qmarksTestNoExt([$0]);
    return !ext ? noext : (f) => noext(f) && f.endsWith(ext);
};
const qmarksTestNoExt = ([$0]) => {
    const len = $0.length;
    return (f) => f.length === len && !f.startsWith('.');
};
const qmarksTestNoExtDot = ([$0]) => {
    const len = $0.length;
    return (f) => f.length === len && f !== '.' && f !== '..';
};
/* c8 ignore start */
const defaultPlatform = (typeof process === 'object' && process ?
    (typeof process.env === 'object' &&
        process.env &&
        process.env.__MINIMATCH_TESTING_PLATFORM__) ||
        process.platform
    : 'posix');
const path = {
    win32: { sep: '\\' },
    posix: { sep: '/' },
};
/* c8 ignore stop */
const sep = defaultPlatform === 'win32' ? path.win32.sep : path.posix.sep;
minimatch.sep = sep;
const GLOBSTAR = Symbol('globstar **');
minimatch.GLOBSTAR = GLOBSTAR;
// any single thing other than /
// don't need to escape / when using new RegExp()
const esm_qmark = '[^/]';
// * => any number of characters
const esm_star = esm_qmark + '*?';
// ** when dots are allowed.  Anything goes, except .. and .
// not (^ or / followed by one or two dots followed by $ or /),
// followed by anything, any number of times.
const twoStarDot = '(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?';
// not a ^ or / followed by a dot,
// followed by anything, any number of times.
const twoStarNoDot = '(?:(?!(?:\\/|^)\\.).)*?';
const filter = (pattern, options = {}) => (p) => minimatch(p, pattern, options);
minimatch.filter = filter;
const ext = (a, b = {}) => Object.assign({}, a, b);
const defaults = (def) => {
    if (!def || typeof def !== 'object' || !Object.keys(def).length) {
        return minimatch;
    }
    const orig = minimatch;
    const m = (p, pattern, options = {}) => orig(p, pattern, ext(def, options));
    return Object.assign(m, {
        Minimatch: class Minimatch extends orig.Minimatch {
            constructor(pattern, options = {}) {
                super(pattern, ext(def, options));
            }
            static defaults(options) {
                return orig.defaults(ext(def, options)).Minimatch;
            }
        },
        AST: class AST extends orig.AST {
            /* c8 ignore start */
            constructor(type, parent, options = {}) {
                super(type, parent, ext(def, options));
            }
            /* c8 ignore stop */
            static fromGlob(pattern, options = {}) {
                return orig.AST.fromGlob(pattern, ext(def, options));
            }
        },
        unescape: (s, options = {}) => orig.unescape(s, ext(def, options)),
        escape: (s, options = {}) => orig.escape(s, ext(def, options)),
        filter: (pattern, options = {}) => orig.filter(pattern, ext(def, options)),
        defaults: (options) => orig.defaults(ext(def, options)),
        makeRe: (pattern, options = {}) => orig.makeRe(pattern, ext(def, options)),
        braceExpand: (pattern, options = {}) => orig.braceExpand(pattern, ext(def, options)),
        match: (list, pattern, options = {}) => orig.match(list, pattern, ext(def, options)),
        sep: orig.sep,
        GLOBSTAR: GLOBSTAR,
    });
};
minimatch.defaults = defaults;
// Brace expansion:
// a{b,c}d -> abd acd
// a{b,}c -> abc ac
// a{0..3}d -> a0d a1d a2d a3d
// a{b,c{d,e}f}g -> abg acdfg acefg
// a{b,c}d{e,f}g -> abdeg acdeg abdeg abdfg
//
// Invalid sets are not expanded.
// a{2..}b -> a{2..}b
// a{b}c -> a{b}c
const braceExpand = (pattern, options = {}) => {
    assertValidPattern(pattern);
    // Thanks to Yeting Li <https://github.com/yetingli> for
    // improving this regexp to avoid a ReDOS vulnerability.
    if (options.nobrace || !/\{(?:(?!\{).)*\}/.test(pattern)) {
        // shortcut. no need to expand.
        return [pattern];
    }
    return expand(pattern, { max: options.braceExpandMax });
};
minimatch.braceExpand = braceExpand;
// parse a component of the expanded set.
// At this point, no pattern may contain "/" in it
// so we're going to return a 2d array, where each entry is the full
// pattern, split on '/', and then turned into a regular expression.
// A regexp is made at the end which joins each array with an
// escaped /, and another full one which joins each regexp with |.
//
// Following the lead of Bash 4.1, note that "**" only has special meaning
// when it is the *only* thing in a path portion.  Otherwise, any series
// of * is equivalent to a single *.  Globstar behavior is enabled by
// default, and can be disabled by setting options.noglobstar.
const makeRe = (pattern, options = {}) => new Minimatch(pattern, options).makeRe();
minimatch.makeRe = makeRe;
const match = (list, pattern, options = {}) => {
    const mm = new Minimatch(pattern, options);
    list = list.filter(f => mm.match(f));
    if (mm.options.nonull && !list.length) {
        list.push(pattern);
    }
    return list;
};
minimatch.match = match;
// replace stuff like \* with *
const globMagic = /[?*]|[+@!]\(.*?\)|\[|\]/;
const esm_regExpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, '\\$&');
class Minimatch {
    options;
    set;
    pattern;
    windowsPathsNoEscape;
    nonegate;
    negate;
    comment;
    empty;
    preserveMultipleSlashes;
    partial;
    globSet;
    globParts;
    nocase;
    isWindows;
    platform;
    windowsNoMagicRoot;
    maxGlobstarRecursion;
    regexp;
    constructor(pattern, options = {}) {
        assertValidPattern(pattern);
        options = options || {};
        this.options = options;
        this.maxGlobstarRecursion = options.maxGlobstarRecursion ?? 200;
        this.pattern = pattern;
        this.platform = options.platform || defaultPlatform;
        this.isWindows = this.platform === 'win32';
        // avoid the annoying deprecation flag lol
        const awe = ('allowWindow' + 'sEscape');
        this.windowsPathsNoEscape =
            !!options.windowsPathsNoEscape || options[awe] === false;
        if (this.windowsPathsNoEscape) {
            this.pattern = this.pattern.replace(/\\/g, '/');
        }
        this.preserveMultipleSlashes = !!options.preserveMultipleSlashes;
        this.regexp = null;
        this.negate = false;
        this.nonegate = !!options.nonegate;
        this.comment = false;
        this.empty = false;
        this.partial = !!options.partial;
        this.nocase = !!this.options.nocase;
        this.windowsNoMagicRoot =
            options.windowsNoMagicRoot !== undefined ?
                options.windowsNoMagicRoot
                : !!(this.isWindows && this.nocase);
        this.globSet = [];
        this.globParts = [];
        this.set = [];
        // make the set of regexps etc.
        this.make();
    }
    hasMagic() {
        if (this.options.magicalBraces && this.set.length > 1) {
            return true;
        }
        for (const pattern of this.set) {
            for (const part of pattern) {
                if (typeof part !== 'string')
                    return true;
            }
        }
        return false;
    }
    debug(..._) { }
    make() {
        const pattern = this.pattern;
        const options = this.options;
        // empty patterns and comments match nothing.
        if (!options.nocomment && pattern.charAt(0) === '#') {
            this.comment = true;
            return;
        }
        if (!pattern) {
            this.empty = true;
            return;
        }
        // step 1: figure out negation, etc.
        this.parseNegate();
        // step 2: expand braces
        this.globSet = [...new Set(this.braceExpand())];
        if (options.debug) {
            //oxlint-disable-next-line no-console
            this.debug = (...args) => console.error(...args);
        }
        this.debug(this.pattern, this.globSet);
        // step 3: now we have a set, so turn each one into a series of
        // path-portion matching patterns.
        // These will be regexps, except in the case of "**", which is
        // set to the GLOBSTAR object for globstar behavior,
        // and will not contain any / characters
        //
        // First, we preprocess to make the glob pattern sets a bit simpler
        // and deduped.  There are some perf-killing patterns that can cause
        // problems with a glob walk, but we can simplify them down a bit.
        const rawGlobParts = this.globSet.map(s => this.slashSplit(s));
        this.globParts = this.preprocess(rawGlobParts);
        this.debug(this.pattern, this.globParts);
        // glob --> regexps
        let set = this.globParts.map((s, _, __) => {
            if (this.isWindows && this.windowsNoMagicRoot) {
                // check if it's a drive or unc path.
                const isUNC = s[0] === '' &&
                    s[1] === '' &&
                    (s[2] === '?' || !globMagic.test(s[2])) &&
                    !globMagic.test(s[3]);
                const isDrive = /^[a-z]:/i.test(s[0]);
                if (isUNC) {
                    return [
                        ...s.slice(0, 4),
                        ...s.slice(4).map(ss => this.parse(ss)),
                    ];
                }
                else if (isDrive) {
                    return [s[0], ...s.slice(1).map(ss => this.parse(ss))];
                }
            }
            return s.map(ss => this.parse(ss));
        });
        this.debug(this.pattern, set);
        // filter out everything that didn't compile properly.
        this.set = set.filter(s => s.indexOf(false) === -1);
        // do not treat the ? in UNC paths as magic
        if (this.isWindows) {
            for (let i = 0; i < this.set.length; i++) {
                const p = this.set[i];
                if (p[0] === '' &&
                    p[1] === '' &&
                    this.globParts[i][2] === '?' &&
                    typeof p[3] === 'string' &&
                    /^[a-z]:$/i.test(p[3])) {
                    p[2] = '?';
                }
            }
        }
        this.debug(this.pattern, this.set);
    }
    // various transforms to equivalent pattern sets that are
    // faster to process in a filesystem walk.  The goal is to
    // eliminate what we can, and push all ** patterns as far
    // to the right as possible, even if it increases the number
    // of patterns that we have to process.
    preprocess(globParts) {
        // if we're not in globstar mode, then turn ** into *
        if (this.options.noglobstar) {
            for (const partset of globParts) {
                for (let j = 0; j < partset.length; j++) {
                    if (partset[j] === '**') {
                        partset[j] = '*';
                    }
                }
            }
        }
        const { optimizationLevel = 1 } = this.options;
        if (optimizationLevel >= 2) {
            // aggressive optimization for the purpose of fs walking
            globParts = this.firstPhasePreProcess(globParts);
            globParts = this.secondPhasePreProcess(globParts);
        }
        else if (optimizationLevel >= 1) {
            // just basic optimizations to remove some .. parts
            globParts = this.levelOneOptimize(globParts);
        }
        else {
            // just collapse multiple ** portions into one
            globParts = this.adjascentGlobstarOptimize(globParts);
        }
        return globParts;
    }
    // just get rid of adjascent ** portions
    adjascentGlobstarOptimize(globParts) {
        return globParts.map(parts => {
            let gs = -1;
            while (-1 !== (gs = parts.indexOf('**', gs + 1))) {
                let i = gs;
                while (parts[i + 1] === '**') {
                    i++;
                }
                if (i !== gs) {
                    parts.splice(gs, i - gs);
                }
            }
            return parts;
        });
    }
    // get rid of adjascent ** and resolve .. portions
    levelOneOptimize(globParts) {
        return globParts.map(parts => {
            parts = parts.reduce((set, part) => {
                const prev = set[set.length - 1];
                if (part === '**' && prev === '**') {
                    return set;
                }
                if (part === '..') {
                    if (prev && prev !== '..' && prev !== '.' && prev !== '**') {
                        set.pop();
                        return set;
                    }
                }
                set.push(part);
                return set;
            }, []);
            return parts.length === 0 ? [''] : parts;
        });
    }
    levelTwoFileOptimize(parts) {
        if (!Array.isArray(parts)) {
            parts = this.slashSplit(parts);
        }
        let didSomething = false;
        do {
            didSomething = false;
            // <pre>/<e>/<rest> -> <pre>/<rest>
            if (!this.preserveMultipleSlashes) {
                for (let i = 1; i < parts.length - 1; i++) {
                    const p = parts[i];
                    // don't squeeze out UNC patterns
                    if (i === 1 && p === '' && parts[0] === '')
                        continue;
                    if (p === '.' || p === '') {
                        didSomething = true;
                        parts.splice(i, 1);
                        i--;
                    }
                }
                if (parts[0] === '.' &&
                    parts.length === 2 &&
                    (parts[1] === '.' || parts[1] === '')) {
                    didSomething = true;
                    parts.pop();
                }
            }
            // <pre>/<p>/../<rest> -> <pre>/<rest>
            let dd = 0;
            while (-1 !== (dd = parts.indexOf('..', dd + 1))) {
                const p = parts[dd - 1];
                if (p &&
                    p !== '.' &&
                    p !== '..' &&
                    p !== '**' &&
                    !(this.isWindows && /^[a-z]:$/i.test(p))) {
                    didSomething = true;
                    parts.splice(dd - 1, 2);
                    dd -= 2;
                }
            }
        } while (didSomething);
        return parts.length === 0 ? [''] : parts;
    }
    // First phase: single-pattern processing
    // <pre> is 1 or more portions
    // <rest> is 1 or more portions
    // <p> is any portion other than ., .., '', or **
    // <e> is . or ''
    //
    // **/.. is *brutal* for filesystem walking performance, because
    // it effectively resets the recursive walk each time it occurs,
    // and ** cannot be reduced out by a .. pattern part like a regexp
    // or most strings (other than .., ., and '') can be.
    //
    // <pre>/**/../<p>/<p>/<rest> -> {<pre>/../<p>/<p>/<rest>,<pre>/**/<p>/<p>/<rest>}
    // <pre>/<e>/<rest> -> <pre>/<rest>
    // <pre>/<p>/../<rest> -> <pre>/<rest>
    // **/**/<rest> -> **/<rest>
    //
    // **/*/<rest> -> */**/<rest> <== not valid because ** doesn't follow
    // this WOULD be allowed if ** did follow symlinks, or * didn't
    firstPhasePreProcess(globParts) {
        let didSomething = false;
        do {
            didSomething = false;
            // <pre>/**/../<p>/<p>/<rest> -> {<pre>/../<p>/<p>/<rest>,<pre>/**/<p>/<p>/<rest>}
            for (let parts of globParts) {
                let gs = -1;
                while (-1 !== (gs = parts.indexOf('**', gs + 1))) {
                    let gss = gs;
                    while (parts[gss + 1] === '**') {
                        // <pre>/**/**/<rest> -> <pre>/**/<rest>
                        gss++;
                    }
                    // eg, if gs is 2 and gss is 4, that means we have 3 **
                    // parts, and can remove 2 of them.
                    if (gss > gs) {
                        parts.splice(gs + 1, gss - gs);
                    }
                    let next = parts[gs + 1];
                    const p = parts[gs + 2];
                    const p2 = parts[gs + 3];
                    if (next !== '..')
                        continue;
                    if (!p ||
                        p === '.' ||
                        p === '..' ||
                        !p2 ||
                        p2 === '.' ||
                        p2 === '..') {
                        continue;
                    }
                    didSomething = true;
                    // edit parts in place, and push the new one
                    parts.splice(gs, 1);
                    const other = parts.slice(0);
                    other[gs] = '**';
                    globParts.push(other);
                    gs--;
                }
                // <pre>/<e>/<rest> -> <pre>/<rest>
                if (!this.preserveMultipleSlashes) {
                    for (let i = 1; i < parts.length - 1; i++) {
                        const p = parts[i];
                        // don't squeeze out UNC patterns
                        if (i === 1 && p === '' && parts[0] === '')
                            continue;
                        if (p === '.' || p === '') {
                            didSomething = true;
                            parts.splice(i, 1);
                            i--;
                        }
                    }
                    if (parts[0] === '.' &&
                        parts.length === 2 &&
                        (parts[1] === '.' || parts[1] === '')) {
                        didSomething = true;
                        parts.pop();
                    }
                }
                // <pre>/<p>/../<rest> -> <pre>/<rest>
                let dd = 0;
                while (-1 !== (dd = parts.indexOf('..', dd + 1))) {
                    const p = parts[dd - 1];
                    if (p && p !== '.' && p !== '..' && p !== '**') {
                        didSomething = true;
                        const needDot = dd === 1 && parts[dd + 1] === '**';
                        const splin = needDot ? ['.'] : [];
                        parts.splice(dd - 1, 2, ...splin);
                        if (parts.length === 0)
                            parts.push('');
                        dd -= 2;
                    }
                }
            }
        } while (didSomething);
        return globParts;
    }
    // second phase: multi-pattern dedupes
    // {<pre>/*/<rest>,<pre>/<p>/<rest>} -> <pre>/*/<rest>
    // {<pre>/<rest>,<pre>/<rest>} -> <pre>/<rest>
    // {<pre>/**/<rest>,<pre>/<rest>} -> <pre>/**/<rest>
    //
    // {<pre>/**/<rest>,<pre>/**/<p>/<rest>} -> <pre>/**/<rest>
    // ^-- not valid because ** doens't follow symlinks
    secondPhasePreProcess(globParts) {
        for (let i = 0; i < globParts.length - 1; i++) {
            for (let j = i + 1; j < globParts.length; j++) {
                const matched = this.partsMatch(globParts[i], globParts[j], !this.preserveMultipleSlashes);
                if (matched) {
                    globParts[i] = [];
                    globParts[j] = matched;
                    break;
                }
            }
        }
        return globParts.filter(gs => gs.length);
    }
    partsMatch(a, b, emptyGSMatch = false) {
        let ai = 0;
        let bi = 0;
        let result = [];
        let which = '';
        while (ai < a.length && bi < b.length) {
            if (a[ai] === b[bi]) {
                result.push(which === 'b' ? b[bi] : a[ai]);
                ai++;
                bi++;
            }
            else if (emptyGSMatch && a[ai] === '**' && b[bi] === a[ai + 1]) {
                result.push(a[ai]);
                ai++;
            }
            else if (emptyGSMatch && b[bi] === '**' && a[ai] === b[bi + 1]) {
                result.push(b[bi]);
                bi++;
            }
            else if (a[ai] === '*' &&
                b[bi] &&
                (this.options.dot || !b[bi].startsWith('.')) &&
                b[bi] !== '**') {
                if (which === 'b')
                    return false;
                which = 'a';
                result.push(a[ai]);
                ai++;
                bi++;
            }
            else if (b[bi] === '*' &&
                a[ai] &&
                (this.options.dot || !a[ai].startsWith('.')) &&
                a[ai] !== '**') {
                if (which === 'a')
                    return false;
                which = 'b';
                result.push(b[bi]);
                ai++;
                bi++;
            }
            else {
                return false;
            }
        }
        // if we fall out of the loop, it means they two are identical
        // as long as their lengths match
        return a.length === b.length && result;
    }
    parseNegate() {
        if (this.nonegate)
            return;
        const pattern = this.pattern;
        let negate = false;
        let negateOffset = 0;
        for (let i = 0; i < pattern.length && pattern.charAt(i) === '!'; i++) {
            negate = !negate;
            negateOffset++;
        }
        if (negateOffset)
            this.pattern = pattern.slice(negateOffset);
        this.negate = negate;
    }
    // set partial to true to test if, for example,
    // "/a/b" matches the start of "/*/b/*/d"
    // Partial means, if you run out of file before you run
    // out of pattern, then that's fine, as long as all
    // the parts match.
    matchOne(file, pattern, partial = false) {
        let fileStartIndex = 0;
        let patternStartIndex = 0;
        // UNC paths like //?/X:/... can match X:/... and vice versa
        // Drive letters in absolute drive or unc paths are always compared
        // case-insensitively.
        if (this.isWindows) {
            const fileDrive = typeof file[0] === 'string' && /^[a-z]:$/i.test(file[0]);
            const fileUNC = !fileDrive &&
                file[0] === '' &&
                file[1] === '' &&
                file[2] === '?' &&
                /^[a-z]:$/i.test(file[3]);
            const patternDrive = typeof pattern[0] === 'string' && /^[a-z]:$/i.test(pattern[0]);
            const patternUNC = !patternDrive &&
                pattern[0] === '' &&
                pattern[1] === '' &&
                pattern[2] === '?' &&
                typeof pattern[3] === 'string' &&
                /^[a-z]:$/i.test(pattern[3]);
            const fdi = fileUNC ? 3
                : fileDrive ? 0
                    : undefined;
            const pdi = patternUNC ? 3
                : patternDrive ? 0
                    : undefined;
            if (typeof fdi === 'number' && typeof pdi === 'number') {
                const [fd, pd] = [
                    file[fdi],
                    pattern[pdi],
                ];
                // start matching at the drive letter index of each
                if (fd.toLowerCase() === pd.toLowerCase()) {
                    pattern[pdi] = fd;
                    patternStartIndex = pdi;
                    fileStartIndex = fdi;
                }
            }
        }
        // resolve and reduce . and .. portions in the file as well.
        // don't need to do the second phase, because it's only one string[]
        const { optimizationLevel = 1 } = this.options;
        if (optimizationLevel >= 2) {
            file = this.levelTwoFileOptimize(file);
        }
        if (pattern.includes(GLOBSTAR)) {
            return this.#matchGlobstar(file, pattern, partial, fileStartIndex, patternStartIndex);
        }
        return this.#matchOne(file, pattern, partial, fileStartIndex, patternStartIndex);
    }
    #matchGlobstar(file, pattern, partial, fileIndex, patternIndex) {
        // split the pattern into head, tail, and middle of ** delimited parts
        const firstgs = pattern.indexOf(GLOBSTAR, patternIndex);
        const lastgs = pattern.lastIndexOf(GLOBSTAR);
        // split the pattern up into globstar-delimited sections
        // the tail has to be at the end, and the others just have
        // to be found in order from the head.
        const [head, body, tail] = partial ?
            [
                pattern.slice(patternIndex, firstgs),
                pattern.slice(firstgs + 1),
                [],
            ]
            : [
                pattern.slice(patternIndex, firstgs),
                pattern.slice(firstgs + 1, lastgs),
                pattern.slice(lastgs + 1),
            ];
        // check the head, from the current file/pattern index.
        if (head.length) {
            const fileHead = file.slice(fileIndex, fileIndex + head.length);
            if (!this.#matchOne(fileHead, head, partial, 0, 0)) {
                return false;
            }
            fileIndex += head.length;
            patternIndex += head.length;
        }
        // now we know the head matches!
        // if the last portion is not empty, it MUST match the end
        // check the tail
        let fileTailMatch = 0;
        if (tail.length) {
            // if head + tail > file, then we cannot possibly match
            if (tail.length + fileIndex > file.length)
                return false;
            // try to match the tail
            let tailStart = file.length - tail.length;
            if (this.#matchOne(file, tail, partial, tailStart, 0)) {
                fileTailMatch = tail.length;
            }
            else {
                // affordance for stuff like a/**/* matching a/b/
                // if the last file portion is '', and there's more to the pattern
                // then try without the '' bit.
                if (file[file.length - 1] !== '' ||
                    fileIndex + tail.length === file.length) {
                    return false;
                }
                tailStart--;
                if (!this.#matchOne(file, tail, partial, tailStart, 0)) {
                    return false;
                }
                fileTailMatch = tail.length + 1;
            }
        }
        // now we know the tail matches!
        // the middle is zero or more portions wrapped in **, possibly
        // containing more ** sections.
        // so a/**/b/**/c/**/d has become **/b/**/c/**
        // if it's empty, it means a/**/b, just verify we have no bad dots
        // if there's no tail, so it ends on /**, then we must have *something*
        // after the head, or it's not a matc
        if (!body.length) {
            let sawSome = !!fileTailMatch;
            for (let i = fileIndex; i < file.length - fileTailMatch; i++) {
                const f = String(file[i]);
                sawSome = true;
                if (f === '.' ||
                    f === '..' ||
                    (!this.options.dot && f.startsWith('.'))) {
                    return false;
                }
            }
            // in partial mode, we just need to get past all file parts
            return partial || sawSome;
        }
        // now we know that there's one or more body sections, which can
        // be matched anywhere from the 0 index (because the head was pruned)
        // through to the length-fileTailMatch index.
        // split the body up into sections, and note the minimum index it can
        // be found at (start with the length of all previous segments)
        // [section, before, after]
        const bodySegments = [[[], 0]];
        let currentBody = bodySegments[0];
        let nonGsParts = 0;
        const nonGsPartsSums = [0];
        for (const b of body) {
            if (b === GLOBSTAR) {
                nonGsPartsSums.push(nonGsParts);
                currentBody = [[], 0];
                bodySegments.push(currentBody);
            }
            else {
                currentBody[0].push(b);
                nonGsParts++;
            }
        }
        let i = bodySegments.length - 1;
        const fileLength = file.length - fileTailMatch;
        for (const b of bodySegments) {
            b[1] = fileLength - (nonGsPartsSums[i--] + b[0].length);
        }
        return !!this.#matchGlobStarBodySections(file, bodySegments, fileIndex, 0, partial, 0, !!fileTailMatch);
    }
    // return false for "nope, not matching"
    // return null for "not matching, cannot keep trying"
    #matchGlobStarBodySections(file, 
    // pattern section, last possible position for it
    bodySegments, fileIndex, bodyIndex, partial, globStarDepth, sawTail) {
        // take the first body segment, and walk from fileIndex to its "after"
        // value at the end
        // If it doesn't match at that position, we increment, until we hit
        // that final possible position, and give up.
        // If it does match, then advance and try to rest.
        // If any of them fail we keep walking forward.
        // this is still a bit recursively painful, but it's more constrained
        // than previous implementations, because we never test something that
        // can't possibly be a valid matching condition.
        const bs = bodySegments[bodyIndex];
        if (!bs) {
            // just make sure that there's no bad dots
            for (let i = fileIndex; i < file.length; i++) {
                sawTail = true;
                const f = file[i];
                if (f === '.' ||
                    f === '..' ||
                    (!this.options.dot && f.startsWith('.'))) {
                    return false;
                }
            }
            return sawTail;
        }
        // have a non-globstar body section to test
        const [body, after] = bs;
        while (fileIndex <= after) {
            const m = this.#matchOne(file.slice(0, fileIndex + body.length), body, partial, fileIndex, 0);
            // if limit exceeded, no match. intentional false negative,
            // acceptable break in correctness for security.
            if (m && globStarDepth < this.maxGlobstarRecursion) {
                // match! see if the rest match. if so, we're done!
                const sub = this.#matchGlobStarBodySections(file, bodySegments, fileIndex + body.length, bodyIndex + 1, partial, globStarDepth + 1, sawTail);
                if (sub !== false) {
                    return sub;
                }
            }
            const f = file[fileIndex];
            if (f === '.' ||
                f === '..' ||
                (!this.options.dot && f.startsWith('.'))) {
                return false;
            }
            fileIndex++;
        }
        // walked off. no point continuing
        return partial || null;
    }
    #matchOne(file, pattern, partial, fileIndex, patternIndex) {
        let fi;
        let pi;
        let pl;
        let fl;
        for (fi = fileIndex,
            pi = patternIndex,
            fl = file.length,
            pl = pattern.length; fi < fl && pi < pl; fi++, pi++) {
            this.debug('matchOne loop');
            let p = pattern[pi];
            let f = file[fi];
            this.debug(pattern, p, f);
            // should be impossible.
            // some invalid regexp stuff in the set.
            /* c8 ignore start */
            if (p === false || p === GLOBSTAR) {
                return false;
            }
            /* c8 ignore stop */
            // something other than **
            // non-magic patterns just have to match exactly
            // patterns with magic have been turned into regexps.
            let hit;
            if (typeof p === 'string') {
                hit = f === p;
                this.debug('string match', p, f, hit);
            }
            else {
                hit = p.test(f);
                this.debug('pattern match', p, f, hit);
            }
            if (!hit)
                return false;
        }
        // Note: ending in / means that we'll get a final ""
        // at the end of the pattern.  This can only match a
        // corresponding "" at the end of the file.
        // If the file ends in /, then it can only match a
        // a pattern that ends in /, unless the pattern just
        // doesn't have any more for it. But, a/b/ should *not*
        // match "a/b/*", even though "" matches against the
        // [^/]*? pattern, except in partial mode, where it might
        // simply not be reached yet.
        // However, a/b/ should still satisfy a/*
        // now either we fell off the end of the pattern, or we're done.
        if (fi === fl && pi === pl) {
            // ran out of pattern and filename at the same time.
            // an exact hit!
            return true;
        }
        else if (fi === fl) {
            // ran out of file, but still had pattern left.
            // this is ok if we're doing the match as part of
            // a glob fs traversal.
            return partial;
        }
        else if (pi === pl) {
            // ran out of pattern, still have file left.
            // this is only acceptable if we're on the very last
            // empty segment of a file with a trailing slash.
            // a/* should match a/b/
            return fi === fl - 1 && file[fi] === '';
            /* c8 ignore start */
        }
        else {
            // should be unreachable.
            throw new Error('wtf?');
        }
        /* c8 ignore stop */
    }
    braceExpand() {
        return braceExpand(this.pattern, this.options);
    }
    parse(pattern) {
        assertValidPattern(pattern);
        const options = this.options;
        // shortcuts
        if (pattern === '**')
            return GLOBSTAR;
        if (pattern === '')
            return '';
        // far and away, the most common glob pattern parts are
        // *, *.*, and *.<ext>  Add a fast check method for those.
        let m;
        let fastTest = null;
        if ((m = pattern.match(starRE))) {
            fastTest = options.dot ? starTestDot : starTest;
        }
        else if ((m = pattern.match(starDotExtRE))) {
            fastTest = (options.nocase ?
                options.dot ?
                    starDotExtTestNocaseDot
                    : starDotExtTestNocase
                : options.dot ? starDotExtTestDot
                    : starDotExtTest)(m[1]);
        }
        else if ((m = pattern.match(qmarksRE))) {
            fastTest = (options.nocase ?
                options.dot ?
                    qmarksTestNocaseDot
                    : qmarksTestNocase
                : options.dot ? qmarksTestDot
                    : qmarksTest)(m);
        }
        else if ((m = pattern.match(starDotStarRE))) {
            fastTest = options.dot ? starDotStarTestDot : starDotStarTest;
        }
        else if ((m = pattern.match(dotStarRE))) {
            fastTest = dotStarTest;
        }
        const re = AST.fromGlob(pattern, this.options).toMMPattern();
        if (fastTest && typeof re === 'object') {
            // Avoids overriding in frozen environments
            Reflect.defineProperty(re, 'test', { value: fastTest });
        }
        return re;
    }
    makeRe() {
        if (this.regexp || this.regexp === false)
            return this.regexp;
        // at this point, this.set is a 2d array of partial
        // pattern strings, or "**".
        //
        // It's better to use .match().  This function shouldn't
        // be used, really, but it's pretty convenient sometimes,
        // when you just want to work with a regex.
        const set = this.set;
        if (!set.length) {
            this.regexp = false;
            return this.regexp;
        }
        const options = this.options;
        const twoStar = options.noglobstar ? esm_star
            : options.dot ? twoStarDot
                : twoStarNoDot;
        const flags = new Set(options.nocase ? ['i'] : []);
        // regexpify non-globstar patterns
        // if ** is only item, then we just do one twoStar
        // if ** is first, and there are more, prepend (\/|twoStar\/)? to next
        // if ** is last, append (\/twoStar|) to previous
        // if ** is in the middle, append (\/|\/twoStar\/) to previous
        // then filter out GLOBSTAR symbols
        let re = set
            .map(pattern => {
            const pp = pattern.map(p => {
                if (p instanceof RegExp) {
                    for (const f of p.flags.split(''))
                        flags.add(f);
                }
                return (typeof p === 'string' ? esm_regExpEscape(p)
                    : p === GLOBSTAR ? GLOBSTAR
                        : p._src);
            });
            pp.forEach((p, i) => {
                const next = pp[i + 1];
                const prev = pp[i - 1];
                if (p !== GLOBSTAR || prev === GLOBSTAR) {
                    return;
                }
                if (prev === undefined) {
                    if (next !== undefined && next !== GLOBSTAR) {
                        pp[i + 1] = '(?:\\/|' + twoStar + '\\/)?' + next;
                    }
                    else {
                        pp[i] = twoStar;
                    }
                }
                else if (next === undefined) {
                    pp[i - 1] = prev + '(?:\\/|\\/' + twoStar + ')?';
                }
                else if (next !== GLOBSTAR) {
                    pp[i - 1] = prev + '(?:\\/|\\/' + twoStar + '\\/)' + next;
                    pp[i + 1] = GLOBSTAR;
                }
            });
            const filtered = pp.filter(p => p !== GLOBSTAR);
            // For partial matches, we need to make the pattern match
            // any prefix of the full path. We do this by generating
            // alternative patterns that match progressively longer prefixes.
            if (this.partial && filtered.length >= 1) {
                const prefixes = [];
                for (let i = 1; i <= filtered.length; i++) {
                    prefixes.push(filtered.slice(0, i).join('/'));
                }
                return '(?:' + prefixes.join('|') + ')';
            }
            return filtered.join('/');
        })
            .join('|');
        // need to wrap in parens if we had more than one thing with |,
        // otherwise only the first will be anchored to ^ and the last to $
        const [open, close] = set.length > 1 ? ['(?:', ')'] : ['', ''];
        // must match entire pattern
        // ending in a * or ** will make it less strict.
        re = '^' + open + re + close + '$';
        // In partial mode, '/' should always match as it's a valid prefix for any pattern
        if (this.partial) {
            re = '^(?:\\/|' + open + re.slice(1, -1) + close + ')$';
        }
        // can match anything, as long as it's not this.
        if (this.negate)
            re = '^(?!' + re + ').+$';
        try {
            this.regexp = new RegExp(re, [...flags].join(''));
            /* c8 ignore start */
        }
        catch {
            // should be impossible
            this.regexp = false;
        }
        /* c8 ignore stop */
        return this.regexp;
    }
    slashSplit(p) {
        // if p starts with // on windows, we preserve that
        // so that UNC paths aren't broken.  Otherwise, any number of
        // / characters are coalesced into one, unless
        // preserveMultipleSlashes is set to true.
        if (this.preserveMultipleSlashes) {
            return p.split('/');
        }
        else if (this.isWindows && /^\/\/[^/]+/.test(p)) {
            // add an extra '' for the one we lose
            return ['', ...p.split(/\/+/)];
        }
        else {
            return p.split(/\/+/);
        }
    }
    match(f, partial = this.partial) {
        this.debug('match', f, this.pattern);
        // short-circuit in the case of busted things.
        // comments, etc.
        if (this.comment) {
            return false;
        }
        if (this.empty) {
            return f === '';
        }
        if (f === '/' && partial) {
            return true;
        }
        const options = this.options;
        // windows: need to use /, not \
        if (this.isWindows) {
            f = f.split('\\').join('/');
        }
        // treat the test path as a set of pathparts.
        const ff = this.slashSplit(f);
        this.debug(this.pattern, 'split', ff);
        // just ONE of the pattern sets in this.set needs to match
        // in order for it to be valid.  If negating, then just one
        // match means that we have failed.
        // Either way, return on the first hit.
        const set = this.set;
        this.debug(this.pattern, 'set', set);
        // Find the basename of the path by looking for the last non-empty segment
        let filename = ff[ff.length - 1];
        if (!filename) {
            for (let i = ff.length - 2; !filename && i >= 0; i--) {
                filename = ff[i];
            }
        }
        for (const pattern of set) {
            let file = ff;
            if (options.matchBase && pattern.length === 1) {
                file = [filename];
            }
            const hit = this.matchOne(file, pattern, partial);
            if (hit) {
                if (options.flipNegate) {
                    return true;
                }
                return !this.negate;
            }
        }
        // didn't get any hits.  this is success if it's a negative
        // pattern, failure otherwise.
        if (options.flipNegate) {
            return false;
        }
        return this.negate;
    }
    static defaults(def) {
        return minimatch.defaults(def).Minimatch;
    }
}
/* c8 ignore start */



/* c8 ignore stop */
minimatch.AST = AST;
minimatch.Minimatch = Minimatch;
minimatch.escape = escape_escape;
minimatch.unescape = unescape_unescape;
//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./src/analyzer/files.js






/** Applies the patterns of `paths` in order. `unmatched` has the position of each that should add a file, and does not. */
function applyPatterns(patterns, all, start = []) {
    const selected = new Set(start);
    const unmatched = [];
    patterns.forEach((pattern, position) => {
        const excludes = pattern.startsWith('!');
        const glob = pattern.replace(/^!?(\.?\/)?/, '').replace(/\/$/, '');
        // A pattern that names a folder stands for all that is in it.
        const matchers = [glob, `${glob}/**`].map((each) => new Minimatch(each, { dot: true, nonegate: true, nocomment: true }));
        const matched = all.filter((entry) => layout_isWithin(entry.path, glob) ||
            matchers.some((matcher) => matcher.match(entry.path)) ||
            (!excludes && !snapshot_isRegular(entry) && layout_isWithin(glob, entry.path)));
        if (matched.length === 0 && !excludes)
            unmatched.push(position);
        for (const entry of matched)
            selected[excludes ? 'delete' : 'add'](entry);
    });
    return { selected, unmatched };
}
/** All that the repository can give an analyzer. `ownPaths` are our own output, which is no part of it. */
async function analyzerFiles({ paths, command, setup = '' }, dataset, ownPaths) {
    const { snapshot } = dataset;
    const all = (await snapshot.allEntries()).filter(({ path }) => !ownPaths.some((own) => isWithin(path, own)));
    const inSamples = new Set(dataset.folders.map(({ path }) => path));
    const usual = all.filter(({ path }) => !isDatasetFile(dataset, path) && !selfAndAncestors(path).some((above) => inSamples.has(above)));
    const text = `${command}\n${setup}`;
    // A backslash separates folders on Windows, and escapes a space elsewhere.
    const names = namedIn(`${text.replaceAll('\\', '/')}\n${text.replaceAll('\\', '')}`);
    const inNamedFolders = () => usual.filter(({ path }) => selfAndAncestors(path).some((above) => names(above, false)));
    const selected = paths ? applyPatterns(paths, all, inNamedFolders()).selected : new Set(usual);
    for (const entry of all)
        if (names(entry.path, !isRegular(entry)))
            selected.add(entry);
    return withLinkTargets(selected, all, snapshot);
}
/**
 * Whether a command names a path, whatever stands before it; or, where that counts too, something below it.
 * A pattern or a variable in a name stands for its whole folder, and `../name` for that name in any folder.
 */
function namedIn(text) {
    const fromElsewhere = text.match(/(?<=\.\.)(?:\/\.?[\w-][\w.-]*)+/g) ?? [];
    return (path, orBelow) => {
        const goesOn = orBelow ? /^[\w.-]/ : /^(?:[\w.-]|\/(?![\w.-]*[*?[$%])\.?[\w-])/;
        for (let at = text.indexOf(path); at !== -1; at = text.indexOf(path, at + 1)) {
            if (!/[\w.-]/.test(text.charAt(at - 1)) && !goesOn.test(text.slice(at + path.length)))
                return true;
        }
        return fromElsewhere.some((end) => path.endsWith(end));
    };
}
async function withLinkTargets(files, all, snapshot) {
    const selected = new Set(files);
    // A set visits what is added to it meanwhile, and so follows a chain of links.
    for (const link of selected) {
        if (link.kind !== 'link')
            continue;
        const written = await snapshot.readLink(link);
        const target = posix.isAbsolute(written)
            ? posix.relative(snapshot.root, written)
            : posix.join(posix.dirname(link.path), written).replace(/\/$/, '');
        for (const entry of all)
            if (isWithin(entry.path, target) || isWithin(target, entry.path))
                selected.add(entry);
    }
    return [...selected];
}

;// CONCATENATED MODULE: ./src/analyzer/config.js












const schema = new Schema(analyzers_schema_namespaceObject);
async function readAnalyzers(dataset) {
    const stored = await readLooseFile(dataset, layout_ANALYZERS);
    if (!stored)
        return { entries: [], problems: overlookedConfig(dataset.snapshot), problemsIfChanged: [] };
    const document = readWrittenJson(stored.file, stored.content, schema);
    if (!document.value || document.problems.length > 0)
        return { problems: document.problems, problemsIfChanged: [] };
    const { analyzers: entries } = document.value;
    const problems = locate(document, [
        ...(await emptyPaths(entries, dataset.snapshot)),
        ...idleEntries(entries),
    ]);
    const namesakes = locate(document, duplicateNames(entries));
    return entries.some(({ role }) => role !== undefined)
        ? { entries, problems: [...problems, ...namesakes], problemsIfChanged: [] }
        : { entries, problems, problemsIfChanged: namesakes };
}
function takesLanguage({ languages }, language = '') {
    return !languages || languages.includes(language);
}
/** The entry that the check runs on a language. Without one, the built-in analyzer answers. */
function requiredEntry(entries, language) {
    return entries.find((entry) => entry.role !== 'compared' && takesLanguage(entry, language));
}
function needsGraph({ entries }) {
    return (language) => entries !== undefined && !requiredEntry(entries, language);
}
async function emptyPaths(entries, snapshot) {
    const findings = [];
    for (const [index, { paths }] of entries.entries()) {
        if (!paths)
            continue;
        const report = (at, what) => {
            findings.push({
                code: 'analyzer',
                at: ['analyzers', index, 'paths', ...at],
                message: `${what}, so a change to the analyzer could go unnoticed.`,
                fix: 'Write patterns from the repository root, and name files that git does not ignore.',
            });
        };
        const { selected, unmatched } = applyPatterns(paths, await snapshot.allEntries());
        for (const at of unmatched)
            report([at], `The pattern ${text_quote(paths[at] ?? '')} matches no file`);
        if (selected.size === 0 && unmatched.length === 0)
            report([], `${text_quote('paths')} selects no file`);
    }
    return findings;
}
function idleEntries(entries) {
    return entries.flatMap((entry, index) => {
        const { role, name, languages = [''] } = entry;
        if (role === 'compared' || languages.some((language) => requiredEntry(entries, language) === entry))
            return [];
        const message = `The check never runs ${text_quote(name)}, since earlier entries take all of its languages.`;
        const fix = `Move it up, delete it, or give it the role ${text_quote('compared')}.`;
        return [{ code: 'analyzer', severity: 'warning', at: ['analyzers', index], message, fix }];
    });
}
function duplicateNames(entries) {
    const taken = new Set([BUILT_IN, 'always-reachable']);
    return entries.flatMap(({ name }, index) => {
        if (taken.size < taken.add(name).size)
            return [];
        const message = `The name ${text_quote(name)} is taken, so reports could not tell two analyzers apart.`;
        return [
            {
                code: 'analyzer',
                at: ['analyzers', index, 'name'],
                message,
                fix: 'Give each entry a name of its own.',
            },
        ];
    });
}
function overlookedConfig({ root, dataset }) {
    const above = dataset === '.' ? [] : ['.', ...path_selector_selfAndAncestors(dataset).slice(0, -1)];
    const folder = above.findLast((each) => existsOnDisk(root, layout_prefixOf(each) + layout_ANALYZERS));
    if (folder === undefined)
        return [];
    const file = layout_prefixOf(folder) + layout_ANALYZERS;
    const message = `${text_quote(file)} lies above the dataset ${text_quote(dataset)}, so it is not read and the built-in analyzer answers.`;
    return [
        problem_warning({
            code: 'analyzer',
            file,
            line: 1,
            message,
            fix: `Set ${text_quote('dataset')} to ${text_quote(folder)}.`,
        }),
    ];
}

;// CONCATENATED MODULE: ./src/model/vulnerabilities.js


/** An advisory writes no pointer receiver and no parameters. */
function asInAdvisory(name) {
    return bareName(name).replace(/(?<=[\w>$]) ?\([^()]*\)[^.()]*$|[()*]/g, '');
}
/** Each vulnerability with the targets that its gate tests or its symbol name; the only one has all, if that gives none. */
function vulnerabilitiesOf({ vulnerabilities, targets, gates }) {
    const byId = groupBy(vulnerabilities, ({ vulnId }) => vulnId);
    const gatesOf = groupBy(gates, ({ vulnId }) => vulnId);
    const names = targets.flatMap(({ symbolId, display }, at) => [symbolId, bareName(symbolId), asInAdvisory(symbolId), display].map((name) => ({ name, at })));
    const byName = groupBy(names, ({ name }) => name);
    return [...byId].map(([vulnId, listed]) => {
        const symbols = [
            ...(gatesOf.get(vulnId) ?? []).map(({ targetSymbol }) => targetSymbol),
            ...listed.flatMap(({ affectedSymbol }) => affectedSymbol ?? []),
        ];
        const named = new Set(symbols.flatMap((symbol) => byName.get(symbol) ?? []).map(({ at }) => at));
        return {
            vulnId,
            ids: new Set([vulnId, ...listed.flatMap(({ aliases = [] }) => aliases)].map((id) => id.toLowerCase())),
            targets: [...(named.size === 0 && byId.size === 1 ? targets.keys() : named)],
        };
    });
}
/** Reachable if any part is, and unreachable if all are. Of no parts nothing is known. */
function anyReachable(parts) {
    if (parts.includes(true))
        return true;
    return parts.length === 0 || parts.includes(null) ? null : false;
}

;// CONCATENATED MODULE: ./src/reach/id-table.js
const SCATTER = 0x9e3779b1;
/** A few characters from the end and the middle, where symbol names differ most. */
function glance(id) {
    const end = id.length;
    let hash = end;
    for (let back = 1; back <= 6 && back <= end; back++)
        hash = Math.imul(hash ^ id.charCodeAt(end - back), SCATTER);
    hash = Math.imul(hash ^ id.charCodeAt(end >> 1), SCATTER);
    return Math.imul(hash ^ id.charCodeAt((3 * end) >> 2), SCATTER);
}
/**
 * Numbers the ids of a graph's nodes. A Map hashes every character of every freshly parsed string, which
 * costs more than parsing did. So a glance picks a slot, and only ids that find theirs taken go into a Map.
 */
class IdTable {
    ids = [];
    /** An id's number plus one. */
    slots;
    shift;
    displaced = new Map();
    constructor(size) {
        this.shift = Math.max(8, Math.clz32(size) - 3);
        this.slots = new Int32Array(2 ** (32 - this.shift));
    }
    /** Gives the id the next number. False if it has one already, which it keeps. */
    add(id) {
        const count = this.ids.push(id);
        const slot = glance(id) >>> this.shift;
        if (this.slots[slot] === 0)
            this.slots[slot] = count;
        else if (this.find(id) === undefined)
            this.displaced.set(id, count - 1);
        else
            return false;
        return true;
    }
    find(id) {
        const holder = (this.slots[glance(id) >>> this.shift] ?? 0) - 1;
        if (holder === -1)
            return undefined;
        return this.ids[holder] === id ? holder : this.displaced.get(id);
    }
}

;// CONCATENATED MODULE: ./src/reach/spelling.js

// Go prints a type parameter bare, and a type argument qualified or in lower case.
const TYPE_PARAMETERS = /\[[A-Z]\w*(?:, ?[A-Z]\w*)*\]/g;
const JVM_DESCRIPTOR = /(?<=[\w>$])\([\w/;$[]*\)[\w/;$[]+$/;
function withoutTypeArguments(symbol) {
    let depth = 0;
    return symbol.replace(/[[\]]|[^[\]]+/g, (part) => {
        if (part === '[')
            depth++;
        return (part === ']' ? depth-- : depth) === 0 ? part : '';
    });
}
/** In Go an instance, such as `Parse[int]`, also stands for its generic function. */
function withInstances(symbols, exact) {
    let instances;
    const indexInstances = () => {
        const nodes = [];
        symbols.forEach((symbol, node) => symbol.includes('[') && nodes.push(node));
        return groupBy(nodes, (node) => withoutTypeArguments(symbols[node] ?? ''));
    };
    return (symbol) => {
        if (!symbol.startsWith('sym:go:') || (instances ??= indexInstances()).size === 0)
            return exact(symbol);
        const others = instances.get(symbol.replace(TYPE_PARAMETERS, ''));
        return others ? [...new Set([...exact(symbol), ...others])] : exact(symbol);
    };
}
function folded(symbol) {
    return (symbol.includes('[') ? withoutTypeArguments(symbol) : symbol).replace(/[()*]/g, '').toLowerCase();
}
/**
 * For each target that counts as unreachable only because the graph leaves it out, a symbol of the graph that
 * differs in no more than letter case, a pointer receiver, type arguments or a descriptor that the target lacks.
 */
function nearSpellings(graph, targets) {
    const near = new Map();
    const absent = graph.omitsUnreachable ? [...targets].filter((id) => graph.nodesOf(id).length === 0) : [];
    if (absent.length === 0)
        return near;
    const byFolded = groupBy(absent, folded);
    for (const symbol of graph.symbols) {
        if (targets.has(symbol))
            continue;
        for (const target of byFolded.get(folded(symbol.replace(JVM_DESCRIPTOR, ''))) ?? []) {
            if (symbol < (near.get(target) ?? '\uffff'))
                near.set(target, symbol);
        }
    }
    return near;
}

;// CONCATENATED MODULE: ./src/reach/call-graph.js





const NONE = -1;
function indexGraph(source) {
    const { nodes, edges, uncertainty = [], onlyReachable = false } = source;
    const findings = [];
    const numbers = new IdTable(nodes.length);
    const { ids, symbols, displays, purls } = numberNodes(nodes, numbers, findings);
    const ends = resolveEdges(edges, numbers, findings);
    const { firstCallee, callees } = sortByCaller(ends, nodes.length);
    const roots = (source.roots ?? [])
        .map(({ id, phase }, index) => ({
        node: numbers.find(id) ?? dangling(findings, ['roots', index, 'id'], id),
        phase,
    }))
        .filter(({ node }) => node !== NONE);
    const omitsUnreachable = onlyReachable || source.omitsUnreachable === true;
    const nodesOf = withInstances(symbols, symbolLookup(symbols, numbers));
    return {
        // Field by field, since V8 gives each object that starts with a spread a shape of its own.
        graph: {
            ids,
            symbols,
            displays,
            purls,
            firstCallee,
            callees,
            roots,
            uncertainty,
            omitsUnreachable,
            onlyReachable,
            nodesOf,
        },
        findings,
    };
}
function report(findings, at, message, fix) {
    if (findings.length < limits_LIMITS.problemsOfOneKindInFile)
        findings.push({ code: 'dangling-edge', at, message, fix });
}
function dangling(findings, at, id) {
    const message = `${at[0] === 'roots' ? 'A root' : 'An edge'} names ${text_quote(id)}, which is no node of the graph.`;
    report(findings, at, message, 'Add the node, or correct the id.');
    return NONE;
}
function numberNodes(nodes, numbers, findings) {
    const displays = [];
    const purls = [];
    let hasAliases = false;
    for (let index = 0; index < nodes.length; index++) {
        const { id, symbol_id = id, display, purl } = nodes[index];
        if (!numbers.add(id))
            report(findings, ['nodes', index, 'id'], `The node id ${text_quote(id)} is repeated.`, 'List each node once.');
        hasAliases ||= symbol_id !== id;
        displays.push(display);
        purls.push(purl);
    }
    const { ids } = numbers;
    return {
        ids,
        symbols: hasAliases ? nodes.map(({ id, symbol_id }) => symbol_id ?? id) : ids,
        displays,
        purls,
    };
}
/** The caller and the callee of each call, in turn. */
function resolveEdges(edges, ids, findings) {
    const ends = new Int32Array(2 * edges.length);
    let filled = 0;
    for (let index = 0; index < edges.length; index++) {
        const { from, to, confidence } = edges[index];
        const caller = ids.find(from) ?? dangling(findings, ['edges', index, 'from'], from);
        const callee = ids.find(to) ?? dangling(findings, ['edges', index, 'to'], to);
        if (confidence === 0 || caller === NONE || callee === NONE)
            continue;
        ends[filled++] = caller;
        ends[filled++] = callee;
    }
    return ends.subarray(0, filled);
}
/** A counting sort. Counts stand two places up, so that filling leaves each node's start in its own place. */
function sortByCaller(ends, nodeCount) {
    const firstCallee = new Int32Array(nodeCount + 2);
    const callees = new Int32Array(ends.length / 2);
    for (let at = 0; at < ends.length; at += 2) {
        const place = (ends[at] ?? 0) + 2;
        firstCallee[place] = (firstCallee[place] ?? 0) + 1;
    }
    for (let place = 2; place < firstCallee.length; place++) {
        firstCallee[place] = (firstCallee[place] ?? 0) + (firstCallee[place - 1] ?? 0);
    }
    for (let at = 0; at < ends.length; at += 2) {
        const place = (ends[at] ?? 0) + 1;
        const slot = firstCallee[place] ?? 0;
        callees[slot] = ends[at + 1] ?? 0;
        firstCallee[place] = slot + 1;
    }
    return { firstCallee, callees };
}
function symbolLookup(symbols, numbers) {
    if (symbols !== numbers.ids) {
        const bySymbol = groupBy(symbols.keys(), (node) => symbols[node]);
        return (symbol) => bySymbol.get(symbol) ?? [];
    }
    return (symbol) => {
        const node = numbers.find(symbol);
        return node === undefined ? [] : [node];
    };
}
function calleesOf({ firstCallee, callees, nodesOf }, symbol) {
    const found = new Set();
    for (const caller of nodesOf(symbol)) {
        for (const callee of callees.subarray(firstCallee[caller], firstCallee[caller + 1]))
            found.add(callee);
    }
    return found;
}

// EXTERNAL MODULE: ./src/model/packageurl.cjs
var packageurl = __nccwpck_require__(247);
;// CONCATENATED MODULE: ./src/model/package-url.js

/** The package, with its namespace, and its type and version. None of them where the URL is malformed. */
function parsePurl(purl) {
    try {
        const { type, namespace, name, version } = (0,packageurl/* fromString */.s)(purl);
        return { type, name: namespace ? `${namespace}/${name}` : name, version };
    }
    catch {
        return {};
    }
}

;// CONCATENATED MODULE: ./src/reach/lattice.js
// A state is the set of evidence behind it; contradicting evidence stands for all of it.
const EVIDENCE = {
    U: 0b0000,
    SR: 0b0001,
    RO: 0b0010,
    CR: 0b0011,
    SU: 0b0100,
    RU: 0b1000,
    CU: 0b1100,
    X: 0b1111,
};
const STATES = new Map(Object.entries(EVIDENCE).map(([state, evidence]) => [evidence, state]));
/** The least upper bound in U < {SR, RO} < CR < X, U < {SU, RU} < CU < X. */
function lattice_join(a, b) {
    return STATES.get(EVIDENCE[a] | EVIDENCE[b]) ?? 'X';
}
/** The greatest lower bound in the same lattice. */
function meet(a, b) {
    return STATES.get(EVIDENCE[a] & EVIDENCE[b]) ?? 'U';
}
/** What a state says about reachability. U and X say nothing by themselves. */
const REACHABLE = {
    U: null,
    SR: true,
    SU: false,
    RO: true,
    RU: false,
    CR: true,
    CU: false,
    X: null,
};
const CONFIDENCE = {
    U: 0.4,
    SR: 0.85,
    SU: 0.85,
    RO: 0.9,
    RU: 0.6,
    CR: 0.95,
    CU: 0.9,
    X: 0.5,
};

;// CONCATENATED MODULE: ./src/reach/evidence.js


const DIRECT_PATH_NODES = 3;
/** `declared` are packages that the sample names. They tell the analyzed version where the graph's nodes do not. */
function runtimeState(record, nodePurls = [], ...declared) {
    if (!record)
        return 'U';
    const ranOtherVersion = record.purls.some((ran) => {
        if (nodePurls.length > 0)
            return nodePurls.some((analyzed) => namesOtherVersion(ran, analyzed));
        const same = declared.filter((purl) => purl !== undefined && isSamePackage(purl, ran));
        return same.length > 0 && same.every((purl = '') => namesOtherVersion(ran, purl));
    });
    if (ranOtherVersion)
        return 'X';
    return record.hits > 0 ? 'RO' : 'RU';
}
function isSamePackage(a, b) {
    if (a === b)
        return true;
    const [first, second] = [parsePurl(a), parsePurl(b)];
    return first.name !== undefined && first.type === second.type && first.name === second.name;
}
function namesOtherVersion(a, b) {
    if (a === b)
        return false;
    const parsed = [parsePurl(a), parsePurl(b)];
    // Two different package URLs that cannot be compared confirm nothing.
    if (parsed.some(({ name }) => name === undefined))
        return true;
    // Go writes v1.2.0, and its advisories 1.2.0.
    const [first, second] = parsed.map(({ type, version }) => type === 'golang' ? version?.replace(/^v/, '') : version);
    return Boolean(first) && Boolean(second) && first !== second;
}
function combineEvidence(staticState, record, nodePurls = [], targetPurl) {
    const latticeState = lattice_join(staticState, runtimeState(record, nodePurls, targetPurl));
    const reachable = latticeState === 'X' ? staticState === 'SR' || wasHit(record) : REACHABLE[latticeState];
    return { latticeState, reachable };
}
function wasHit(record) {
    return record !== undefined && record.hits > 0;
}
function bucketOf(reachable, isEntryPoint, pathLength, record) {
    if (reachable === false)
        return 'unreachable';
    if (isEntryPoint)
        return 'entrypoint';
    if (pathLength !== null && pathLength <= DIRECT_PATH_NODES)
        return 'direct';
    return wasHit(record) ? 'runtime' : 'unknown';
}

;// CONCATENATED MODULE: ./src/reach/reached-set.js
// Four bytes a symbol are small enough to cache with an answer. The set only explains a lost path, so
// a rare collision can blame the wrong call but never change a verdict.
const BYTES = 4;
function fnv1a(text) {
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return hash;
}
function packReached(symbols, nodes) {
    const packed = Buffer.allocUnsafe(nodes.length * BYTES);
    nodes.forEach((node, index) => packed.writeInt32LE(fnv1a(symbols[node] ?? ''), index * BYTES));
    return packed.toString('base64');
}
function unpackReached(text) {
    const packed = Buffer.from(text, 'base64');
    const hashes = new Set();
    for (let at = 0; at < packed.length; at += BYTES)
        hashes.add(packed.readInt32LE(at));
    return (symbol) => hashes.has(fnv1a(symbol));
}

;// CONCATENATED MODULE: ./src/reach/search.js

/**
 * One breadth-first search for all targets. Among equally short paths each node keeps the caller whose
 * name sorts first, so the order of nodes, edges and starts in the files changes nothing.
 */
function search(graph, starts) {
    const { firstCallee, callees } = graph;
    const size = graph.ids.length;
    const memory = new Int32Array(3 * size);
    const pathLength = memory.subarray(0, size);
    const parent = memory.subarray(size, 2 * size);
    const queue = memory.subarray(2 * size);
    let queued = 0;
    for (const start of starts) {
        if (pathLength[start] === 0)
            queue[queued++] = start;
        pathLength[start] = 1;
    }
    for (let next = 0; next < queued; next++) {
        const caller = queue[next] ?? 0;
        const length = (pathLength[caller] ?? 0) + 1;
        const end = firstCallee[caller + 1] ?? 0;
        for (let edge = firstCallee[caller] ?? 0; edge < end; edge++) {
            const callee = callees[edge] ?? 0;
            if (pathLength[callee] === 0) {
                pathLength[callee] = length;
                parent[callee] = caller;
                queue[queued++] = callee;
            }
            else if (pathLength[callee] === length && sortsBefore(graph, caller, parent[callee] ?? 0)) {
                parent[callee] = caller;
            }
        }
    }
    return { pathLength, parent, reached: queue.subarray(0, queued) };
}
function sortsBefore({ symbols, ids }, a, b) {
    const first = symbols[a] ?? '';
    const second = symbols[b] ?? '';
    return first === second ? itemAt(ids, a) < itemAt(ids, b) : first < second;
}
/** Of the nodes that stand for a symbol, the reached one with the shortest path. */
function nearestNode(graph, { pathLength }, symbol) {
    let best;
    for (const node of graph.nodesOf(symbol)) {
        const length = pathLength[node] ?? 0;
        if (length === 0)
            continue;
        const shortest = best === undefined ? Infinity : (pathLength[best] ?? 0);
        if (length < shortest || (length === shortest && sortsBefore(graph, node, best ?? node)))
            best = node;
    }
    return best;
}
/** The nodes from a start to a reached node, in call order. */
function pathTo({ pathLength, parent }, target) {
    const path = [];
    for (let node = target, left = pathLength[target] ?? 0; left > 0; left--) {
        path.push(node);
        node = parent[node] ?? 0;
    }
    return path.reverse();
}

;// CONCATENATED MODULE: ./src/reach/uncertainty.js
const RISK = { T1: 0.5, T2: 0.25, T3: 0.1, T4: 0 };
function tierOf(code, entropy) {
    if (code === 'U1')
        return entropy >= 0.7 ? 'T1' : entropy >= 0.4 ? 'T2' : 'T3';
    if (code === 'U2')
        return entropy >= 0.5 ? 'T2' : 'T3';
    if (code === 'U3')
        return entropy >= 0.6 ? 'T3' : 'T4';
    return 'T1';
}
function aggregateUncertainty(states) {
    let aggregateTier = 'T4';
    for (const { code, entropy } of states) {
        const tier = tierOf(code, entropy);
        if (RISK[tier] > RISK[aggregateTier])
            aggregateTier = tier;
    }
    return { aggregateTier, riskScore: RISK[aggregateTier] };
}

;// CONCATENATED MODULE: ./src/reach/graph-evidence.js






/** The nodes that a search starts from: the sample's entry points, or the graph's roots where it lists none. */
function startsOf(graph, { entryPoints }, isWanted = (phase) => phase !== 'test') {
    return entryPoints.length > 0
        ? concatenated(entryPoints, ({ symbolId, phase }) => (isWanted(phase) ? graph.nodesOf(symbolId) : []))
        : graph.roots.filter(({ phase }) => isWanted(phase)).map(({ node }) => node);
}
/** All that scoring needs of a graph. The facts only say which functions ran. */
function searchGraph(graph, request, facts, found = search(graph, startsOf(graph, request))) {
    let namesLeft = limits_LIMITS.pathNamesInSample;
    const targets = request.targets.map(({ symbolId }) => {
        const nodes = graph.nodesOf(symbolId);
        const inGraph = nodes.length > 0;
        const reached = nearestNode(graph, found, symbolId);
        const isReached = reached !== undefined || (inGraph && graph.onlyReachable);
        const pathLength = reached === undefined ? null : (found.pathLength[reached] ?? 0);
        const path = reached !== undefined && (namesLeft -= pathLength ?? 0) >= 0 ? pathTo(found, reached) : undefined;
        const pathNames = path?.map((node) => graph.displays[node] ?? null);
        return {
            staticState: isReached ? 'SR' : inGraph || graph.omitsUnreachable ? 'SU' : 'U',
            inGraph,
            pathLength,
            path: path?.map((node) => itemAt(graph.symbols, node)) ?? null,
            pathNames: pathNames?.some((name) => name !== null) ? pathNames : undefined,
            purls: facts ? purlsOf(graph, nodes) : [],
        };
    });
    // Only a missed target raises the question of where its old path breaks off.
    const reached = targets.some(({ staticState }) => staticState !== 'SR')
        ? packReached(graph.symbols, graph.onlyReachable ? Int32Array.from(graph.symbols.keys()) : found.reached)
        : undefined;
    const witnesses = facts && witnessesOf(graph, request, facts, found);
    return { kind: 'graph', targets, uncertainty: aggregateUncertainty(graph.uncertainty), reached, witnesses };
}
function purlsOf(graph, nodes) {
    return nodes.map((node) => graph.purls[node]).filter((purl) => purl !== undefined);
}
/** The functions that ran, but for those of another package version and those that only tests reach. */
function witnessesOf(graph, request, facts, found) {
    const packages = [...request.targets, ...request.vulnerabilities].map(({ purl }) => purl);
    const declared = [...new Set(packages)].filter((purl) => purl !== undefined);
    const testEntries = new Set(request.entryPoints.filter(({ phase }) => phase === 'test').map(({ symbolId }) => symbolId));
    let fromTests;
    const witnesses = [];
    for (const [symbolId, record] of facts) {
        const nodes = graph.nodesOf(symbolId);
        if (runtimeState(record, purlsOf(graph, nodes), ...declared) !== 'RO')
            continue;
        const hasPath = nearestNode(graph, found, symbolId) !== undefined;
        if (!hasPath) {
            fromTests ??= search(graph, startsOf(graph, request, (phase) => phase === 'test'));
            if (testEntries.has(symbolId) || nearestNode(graph, fromTests, symbolId) !== undefined)
                continue;
        }
        const name = graph.displays[nodes[0] ?? -1] ?? record.display;
        witnesses.push({ symbolId, name, reached: hasPath || (graph.onlyReachable && nodes.length > 0) });
    }
    return witnesses;
}

;// CONCATENATED MODULE: ./src/analyzer/to-evidence.js






// Many tools' graphs lack tests, and an initialiser that makes no call.
const OPTIONAL_PHASES = new Set(['load', 'init', 'test']);
/** What a tool's output says about a sample, unless it is unsound or about another program. */
function toEvidence(output, questions, reading = {}) {
    if ('graph' in output)
        return fromGraph(output.graph, questions, reading);
    if ('result' in output)
        return fromResult(output.result, questions.request);
    const silence = reading.silenceMeans === 'unreachable' && !output.inconclusive ? false : null;
    const verdicts = vulnerabilitiesOf(questions.request).map(({ ids }) => {
        const about = output.findings.filter((finding) => finding.ids.some((id) => ids.has(id.toLowerCase())));
        const reachable = about.length === 0 ? silence : anyReachable(about.map((each) => each.reachable));
        return { reachable, paths: about.flatMap(({ reachable, path }) => (reachable && path ? [path] : [])) };
    });
    return { kind: 'findings', verdicts };
}
function fromResult(result, request) {
    const asked = new Set(request.targets.map(({ symbolId }) => symbolId));
    const targets = result.targets.filter(({ symbolId }) => asked.has(symbolId));
    if (targets.length === 0)
        return aboutOtherSymbols(result.targets[0]?.symbolId, request);
    const wrong = result.targets.find(({ latticeState = 'U', reachable }) => (REACHABLE[latticeState] ?? reachable) !== reachable);
    if (!wrong)
        return { kind: 'targets', result: { ...result, targets } };
    return {
        cause: `gave ${text_quote(wrong.symbolId)} the state ${wrong.latticeState ?? ''} with reachable ${String(wrong.reachable)}`,
        fix: 'Make the two agree, or leave the state out to have it derived.',
    };
}
function fromGraph(source, { request, facts }, reading) {
    const { graph, findings } = indexGraph({
        ...source,
        omitsUnreachable: source.omitsUnreachable === true || reading.omitsUnreachable,
        onlyReachable: source.onlyReachable === true || reading.onlyReachable,
    });
    if (findings[0])
        return { cause: `wrote an unsound graph. ${findings[0].message.slice(0, -1)}`, fix: findings[0].fix };
    const isAbsent = ({ symbolId }) => graph.nodesOf(symbolId).length === 0;
    if (request.targets.every(isAbsent) && request.entryPoints.every(isAbsent))
        return aboutOtherSymbols(graph.symbols[0], request);
    const lacking = request.entryPoints.find((entry) => !OPTIONAL_PHASES.has(entry.phase) && isAbsent(entry));
    if (!graph.onlyReachable && (lacking || startsOf(graph, request).length === 0)) {
        return {
            cause: `wrote a graph ${lacking ? `that lacks the entry point ${text_quote(lacking.symbolId)}` : 'with no entry point outside tests'}, so a missing path would mean nothing`,
            fix: "List the graph's entry points in the ground truth. If the graph holds only what the tool reaches, set onlyReachable in analyzers.json.",
        };
    }
    const near = nearSpellings(graph, new Set(request.targets.map(({ symbolId }) => symbolId)));
    return { ...searchGraph(graph, request, facts), nearSpellings: [...near] };
}
function aboutOtherSymbols(given, { targets: [asked] }) {
    const example = given === undefined ? 'nothing' : text_quote(given);
    return {
        cause: `answered about none of the sample's symbols: it names ${example}, and the sample ${text_quote(asked?.symbolId ?? '')}`,
        fix: 'Make the analyzer and the ground truth use the same ids, and check the format in analyzers.json.',
    };
}
/** Some tools, such as Jelly, know a function only by its position. The committed graph may have its name. */
function withNames(evidence, committed) {
    const nameOf = (symbol) => committed.displays[committed.nodesOf(symbol)[0] ?? -1];
    return {
        ...evidence,
        targets: evidence.targets.map((target) => ({
            ...target,
            pathNames: target.path?.map((symbol, at) => target.pathNames?.[at] ?? nameOf(symbol) ?? null),
        })),
        witnesses: evidence.witnesses?.map((each) => ({ ...each, name: each.name ?? nameOf(each.symbolId) })),
    };
}

;// CONCATENATED MODULE: ./src/check/changes/validity.js





/** What keeps a dataset from being checked at all. */
function datasetRefusals({ head, base, }) {
    const { snapshot, folders, problems } = head.dataset;
    const { dataset } = snapshot;
    const behindLink = problems.filter(({ file = '' }) => layout_isWithin(dataset, file));
    if (behindLink.length > 0)
        return behindLink;
    if (base ? ![head.dataset, base.dataset, base.tip].some(exists) : folders.length === 0) {
        const message = exists(head.dataset)
            ? `The dataset ${text_quote(dataset)} holds no sample.`
            : `There is no dataset at ${text_quote(dataset)}.`;
        const fix = `Set ${text_quote('dataset')} to the folder above the samples, or draft a first one with ${text_quote('reach-groundtruth new')}.`;
        return [error({ code: 'file-missing', file: dataset, message, fix })];
    }
    const excess = tooManySamples(head.dataset);
    return excess ? [excess] : [];
}
/** A change answers for what it changed or broke. What was invalid before it is a warning. */
function validityProblems({ head, base }, changes) {
    const unsafeBefore = new Set(base?.dataset.problems.map(({ file }) => file));
    const keepsAnalyzers = !base || isSameEntry(base.dataset.loose.get(ANALYZERS), head.dataset.loose.get(ANALYZERS));
    const problems = [
        ...head.dataset.problems.map((problem) => unsafeBefore.has(problem.file) ? asWarning(problem) : problem),
        ...head.config.problems,
        ...head.config.problemsIfChanged.map((problem) => (keepsAnalyzers ? asWarning(problem) : problem)),
        ...head.known.problems,
    ];
    if (base && !base.config.entries && head.config.entries) {
        const message = 'At base, analyzers.json cannot be read, so no sample has a base result.';
        const fix = 'Nothing needs mending here, but every mismatch that is no known failure counts as new.';
        problems.push(warning({ code: 'analyzer', file: base.config.problems[0]?.file, line: 1, message, fix }));
    }
    if (base && base.dataset.folders.length > 0 && head.dataset.folders.length === 0) {
        const message = 'The audit of the base branch will fail once this is merged: no sample is left.';
        const fix = 'Add a sample, or take the workflow out.';
        problems.push(warning({ code: 'audit-will-fail', file: head.dataset.snapshot.dataset, message, fix }));
    }
    for (const { base: before, head: now, kind } of changes) {
        const wasInvalid = kind === 'unchanged' && before !== undefined && !before.labelled;
        for (const problem of now?.problems ?? [])
            problems.push(wasInvalid ? asWarning(problem) : problem);
    }
    return problems;
}

;// CONCATENATED MODULE: ./src/git/output.js


const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };
function kindOf(mode) {
    if (mode === MODES.file)
        return 'file';
    if (mode === MODES.link)
        return 'link';
    if (mode === MODES.submodule)
        return 'submodule';
    return mode === MODES.executable ? 'executable' : 'file';
}
function unreadable(text) {
    return new problem_CannotRun(`Git gave an answer that cannot be read: ${text_quote(text)}.`, 'Check the repository with git fsck.');
}
function output_splitRecords(output) {
    if (output !== '' && !output.endsWith('\0'))
        throw unreadable(output.slice(-200));
    return output.split('\0').slice(0, -1);
}
const ENTRY = /\d{6} [^\t\0]{42,}\t[^\0]+\0/y;
/** The output of `ls-tree -r -z` (mode, type, id) or of `ls-files --stage -z` (mode, id, stage). */
function output_parseEntries(output) {
    const entries = [];
    // No capture groups: a large dataset has tens of thousands of entries, and each match would be garbage.
    for (let at = 0; at < output.length; at = ENTRY.lastIndex) {
        ENTRY.lastIndex = at;
        if (!ENTRY.test(output))
            throw unreadable(output.slice(at, at + 200));
        const tab = output.indexOf('\t', at);
        const id = output[tab - 2] === ' '
            ? output.slice(at + 7, tab - 2)
            : output.slice(output.indexOf(' ', at + 7) + 1, tab);
        entries.push({
            path: output.slice(tab + 1, ENTRY.lastIndex - 1),
            kind: kindOf(output.slice(at, at + 6)),
            id,
        });
    }
    return entries;
}
/** The size in a header of `cat-file --batch`. */
function output_parseObjectSize(header) {
    const size = /^[\da-f]{40,64} blob (\d{1,15})$/.exec(header)?.[1];
    if (size === undefined)
        throw unreadable(header);
    return Number(size);
}
/** From the raw commit, since a shallow clone hides the parents from every other command. */
function output_parseParents(commit) {
    const header = commit.split('\n\n', 1)[0] ?? '';
    return header.split('\n').flatMap((line) => /^parent ([\da-f]{40,64})$/.exec(line)?.[1] ?? []);
}
/** From the output of `diff -U0`: where a line of the old file stands in the new one. */
function output_parseLineMap(diff) {
    const hunks = [...diff.matchAll(/^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/gm)].map((hunk) => {
        const [oldStart = 0, oldCount = 0, newStart = 0, newCount = 0] = [1, 2, 3, 4].map((n) => Number(hunk[n] ?? 1));
        // An empty range names the line before it.
        return { from: oldStart + (oldCount ? 0 : 1), oldCount, to: newStart + (newCount ? 0 : 1), newCount };
    });
    return (line) => {
        const hunk = hunks.findLast(({ from }) => from <= line);
        if (!hunk)
            return line;
        const past = line - hunk.from - hunk.oldCount;
        return Math.max(1, hunk.to + (past >= 0 ? hunk.newCount + past : Math.min(line - hunk.from, hunk.newCount - 1)));
    };
}

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");
;// CONCATENATED MODULE: external "node:stream/consumers"
const consumers_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");
;// CONCATENATED MODULE: ./src/system/programs.js



const ENDINGS = process.platform === 'win32' ? ['.exe', '.com'] : [''];
/**
 * Where a program lies on the PATH. Windows would look in the current folder first, which may be a fork's checkout,
 * and so would a relative entry anywhere. A name that has a folder is taken as it is.
 */
function findProgram(name) {
    if ((0,external_node_path_namespaceObject.basename)(name) !== name)
        return name;
    const files = ENDINGS.map((ending) => (name.toLowerCase().endsWith(ending) ? name : name + ending));
    return (process.env.PATH ?? '')
        .split(external_node_path_namespaceObject.delimiter)
        .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
        .filter((folder) => (0,external_node_path_namespaceObject.isAbsolute)(folder))
        .flatMap((folder) => files.map((file) => (0,external_node_path_namespaceObject.join)(folder, file)))
        .find(isProgram);
}
function isProgram(path) {
    try {
        (0,external_node_fs_namespaceObject.accessSync)(path, external_node_fs_namespaceObject.constants.X_OK);
        return (0,external_node_fs_namespaceObject.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
/** With no file descriptor left, Node gives a child that has no pipes, and says why only later. */
function withPipes(child) {
    if (child.stdout)
        return child;
    child.on('error', () => undefined);
    throw problem_asCannotRun(Object.assign(new Error('No process can start: too many open files.'), { code: 'EMFILE' }));
}

;// CONCATENATED MODULE: ./src/git/run.js







const SETTINGS = {
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
};
const COMPLAINT_LENGTH = 2000;
/** The root of the work tree around a folder. Needs no git. */
function findRoot(start) {
    for (let folder = start;; folder = (0,external_node_path_namespaceObject.dirname)(folder)) {
        if ((0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(folder, '.git')))
            return folder;
        if ((0,external_node_path_namespaceObject.dirname)(folder) === folder)
            return undefined;
    }
}
function optionsFor({ root, env }) {
    return { cwd: root, env: { ...process.env, ...SETTINGS, ...env } };
}
function gitProgram() {
    const program = findProgram('git');
    if (program !== undefined)
        return program;
    throw new problem_CannotRun('Git could not start: it is not on the PATH.', 'Install Git 2.30 or later.');
}
function failed(args, complaint) {
    const command = text_quote(`git ${args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith('-')) ?? ''}`);
    return new problem_CannotRun(`${command} failed.\n${complaint.trim()}`.trim(), 'Mend what git reports, then run again.');
}
/** The caller ends its input. */
function run_startGit(repository, args) {
    const child = withPipes((0,external_node_child_process_namespaceObject.spawn)(gitProgram(), args, optionsFor(repository)));
    let complaint = '';
    child.stderr
        .setEncoding('utf8')
        .on('data', (text) => (complaint = (complaint + text).slice(-COMPLAINT_LENGTH)));
    // Git may end before it has read its input; its exit code tells whether that matters.
    child.stdin.on('error', () => undefined);
    const failure = new Promise((resolve) => {
        child.on('error', (cause) => {
            resolve(problem_asCannotRun(cause));
        });
        child.on('close', (code) => {
            resolve(code === 0 ? undefined : failed(args, complaint));
        });
    });
    return { child, failure };
}
/** For a quick command with much output. Git writes it in small pieces, each of which would else be an event. */
function run_gitSync(repository, args) {
    const options = { ...optionsFor(repository), encoding: 'utf8', maxBuffer: Infinity };
    const { error, status, stdout, stderr } = spawnSync(gitProgram(), args, options);
    if (error)
        throw asCannotRun(error);
    if (status !== 0)
        throw failed(args, stderr.slice(-COMPLAINT_LENGTH));
    return stdout;
}
async function run_git(repository, args, input) {
    const { child, failure } = run_startGit(repository, args);
    child.stdin.end(input);
    const chunks = [];
    child.stdout.on('data', (chunk) => chunks.push(chunk));
    const reason = await failure;
    if (reason)
        throw reason;
    return Buffer.concat(chunks).toString();
}
/** For a question that git answers with its exit code. */
async function run_askGit(repository, args, input) {
    const { child, failure } = run_startGit(repository, args);
    child.stdin.end(input);
    const [output, reason] = await Promise.all([(0,consumers_namespaceObject.text)(child.stdout), failure]);
    if (reason?.cause !== undefined)
        throw reason;
    return reason ? undefined : output.trim();
}

;// CONCATENATED MODULE: ./src/git/history.js




function history_resolveCommit(repository, revision) {
    return askGit(repository, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}
async function readHead(repository) {
    const id = (await git(repository, ['rev-parse', '--verify', 'HEAD'])).trim();
    return { id, parents: parseParents(await git(repository, ['cat-file', '-p', id])) };
}
async function isAncestor(repository, older, newer) {
    return (await askGit(repository, ['merge-base', '--is-ancestor', older, newer])) !== undefined;
}
async function history_baseOf(repository, tip) {
    const mergeBase = await askGit(repository, ['merge-base', tip, 'HEAD']);
    if (mergeBase)
        return { mergeBase, tip };
    throw new CannotRun(`HEAD and the base ${quote(tip)} have no commit in common here.`, `Name another base, or fetch the history with ${quote('git fetch --unshallow')}.`);
}
function history_listCommit(repository, commit, folder) {
    return gitSync(repository, ['ls-tree', '-r', '-z', commit, '--', folder]);
}
async function isShallow(repository) {
    return (await askGit(repository, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
async function fetchFromOrigin(repository, flags, wanted) {
    const giveUpWhenStalled = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=120'];
    const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...flags];
    try {
        await git(repository, [...giveUpWhenStalled, ...fetch, '--end-of-options', 'origin', ...wanted]);
    }
    catch (cause) {
        throw new CannotRun(`Could not fetch ${wanted.map(quote).join(' and ')}: ${messageOf(cause)}`, `Run the job again. If it fails again, give it ${quote('contents: read')}, or check out with ${quote('fetch-depth: 0')}.`);
    }
}
/** Fetches a commit only if it is missing, and never makes a full clone shallow. */
async function ensureCommit(repository, id) {
    if (await history_resolveCommit(repository, id))
        return;
    await fetchFromOrigin(repository, (await isShallow(repository)) ? ['--depth=1'] : [], [id]);
}
async function changedPaths(repository, from, to, folder) {
    const args = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=M', from, to, '--', folder];
    return splitRecords(await git(repository, args));
}
async function lineMap(repository, from, to, file) {
    return parseLineMap(await git(repository, ['diff-tree', '-r', '-p', '-U0', '--text', from, to, '--', file]));
}

;// CONCATENATED MODULE: ./src/model/options.js
const DEFAULT_DATASET = 'datasets/reachability';
/** The options that the action and the CLI share. A test holds action.yml to this table. */
const OPTIONS = {
    dataset: { value: 'dir', default: DEFAULT_DATASET, description: 'The folder that holds the samples.' },
    base: {
        value: 'ref',
        description: "What to compare with; changes count from the merge base. `none` audits every sample. Default: the event's base, or `origin/HEAD` in the CLI.",
    },
    scope: {
        value: 'scope',
        description: '`dataset` scores every sample; `affected` only those that the change can affect. Default: `dataset`, but `affected` with an external analyzer and no `cache-dir`.',
    },
    samples: {
        value: 'paths...',
        description: 'Analyze only these samples: glob patterns, one a line, in the action; paths in the CLI. Every change is still validated and needs its signatures.',
    },
    'threshold-f1': {
        value: 'rate',
        default: '0.95',
        description: 'The F1 below which the dataset may not fall.',
    },
    'threshold-gate-accuracy': {
        value: 'rate',
        default: '0.99',
        description: 'The gate accuracy below which the dataset may not fall.',
    },
    'cache-dir': {
        value: 'dir',
        description: 'Where to keep the answers of external analyzers. Git must not track it.',
    },
    shard: {
        value: 'n/count',
        description: 'Only fill the cache with one share of the work, such as `2/8`. Gives no verdict.',
    },
    jobs: { value: 'count', description: 'How many analyzer processes run at once. Default: the cores.' },
    output: { value: 'file', description: 'Where to write the JSON report.' },
    junit: {
        value: 'file',
        description: 'Where to write a JUnit file, with a test case for each expectation.',
    },
};

;// CONCATENATED MODULE: ./src/git/objects.js



const IDLE_MILLISECONDS = 1000;
const LINE_FEED = 0x0a;
/** Reads blobs through one git process, which ends by itself once nothing is asked of it. */
function objects_objectReader(repository) {
    let batch;
    const read = async (id, limit) => {
        if (!batch || batch.ended)
            batch = new Batch(startGit(repository, ['cat-file', '--batch']));
        return (await batch.read(id, limit)) ?? read(id, limit);
    };
    return read;
}
class Batch {
    git;
    ended = false;
    chunks;
    chunk = Buffer.alloc(0);
    last = Promise.resolve();
    waiting = 0;
    idle = setTimeout(() => {
        if (this.waiting === 0)
            this.end();
    }, IDLE_MILLISECONDS).unref();
    constructor(git) {
        this.git = git;
        this.chunks = git.child.stdout[Symbol.asyncIterator]();
        for (const handle of [git.child, git.child.stdin, git.child.stderr])
            handle.unref();
    }
    /** Gives nothing if the process was ended before this object's turn. */
    async read(id, limit) {
        const { child } = this.git;
        if (this.waiting++ === 0)
            for (const handle of [child, child.stdout])
                handle.ref();
        child.stdin.write(`${id}\n`);
        const object = this.last.then(() => (this.ended ? undefined : this.next(limit)));
        this.last = object;
        try {
            return await object;
        }
        finally {
            if (--this.waiting === 0)
                for (const handle of [child, child.stdout])
                    handle.unref();
            this.idle.refresh();
        }
    }
    async next(limit) {
        while (!this.chunk.includes(LINE_FEED))
            this.chunk = Buffer.concat([this.chunk, await this.nextChunk()]);
        const start = this.chunk.indexOf(LINE_FEED) + 1;
        const size = parseObjectSize(this.chunk.toString('latin1', 0, start - 1));
        if (size > limit) {
            // Git cannot skip an object, so a new process goes on with the next.
            this.end();
            return size;
        }
        const bytes = Buffer.allocUnsafe(size + 1);
        this.chunk = this.chunk.subarray(start);
        for (let filled = 0;; this.chunk = await this.nextChunk()) {
            const copied = this.chunk.copy(bytes, filled);
            this.chunk = this.chunk.subarray(copied);
            if ((filled += copied) > size)
                return bytes.subarray(0, size);
        }
    }
    async nextChunk() {
        const { value } = await this.chunks.next();
        if (value)
            return value;
        this.git.child.stderr.ref();
        throw (await this.git.failure) ?? new CannotRun('Git ended in the middle of a file.', 'Run again.');
    }
    end() {
        this.ended = true;
        this.git.child.stdin.destroy();
        this.git.child.stdout.destroy();
    }
}

;// CONCATENATED MODULE: ./src/git/partial-clone.js

/**
 * In a blobless clone, fetches at once the files of a commit's folder, which git would fetch one by one as they are read.
 * If that fails, reading a missing file says why.
 */
async function partial_clone_fetchMissingBlobs(repository, commit, folder) {
    const promisors = await askGit(repository, [
        'config',
        '--bool',
        '--get-regexp',
        '^remote\\..*\\.promisor$',
    ]);
    const remote = /^remote\.(.+)\.promisor true$/m.exec(promisors ?? '')?.[1];
    if (remote === undefined)
        return;
    const tree = `${commit}:${folder === '.' ? '' : folder}`;
    const objects = await askGit(repository, [
        'rev-list',
        '--objects',
        '--no-object-names',
        '--missing=print',
        tree,
    ]);
    const missing = objects?.match(/(?<=^\?)[\da-f]+$/gm);
    if (!missing)
        return;
    const flags = [
        '--no-tags',
        '--no-write-fetch-head',
        '--no-recurse-submodules',
        '--filter=blob:none',
        '--stdin',
    ];
    const fetch = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', ...flags, '--end-of-options', remote];
    await askGit(repository, fetch, `${missing.join('\n')}\n`);
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
;// CONCATENATED MODULE: ./src/system/cleanup.js



const pending = [];
let listening = false;
function runPending() {
    for (const cleanUp of pending.splice(0).reverse()) {
        try {
            cleanUp();
        }
        catch {
            // The process is ending, and the other clean-ups must still run.
        }
    }
}
/** Runs `cleanUp` when the returned function is called, or else when the process exits. */
function cleanUpLater(cleanUp) {
    if (!listening)
        process.once('exit', runPending);
    listening = true;
    pending.push(cleanUp);
    return () => {
        const position = pending.indexOf(cleanUp);
        if (position === -1)
            return;
        pending.splice(position, 1);
        cleanUp();
    };
}
/** Turns an interrupt into an ordinary exit, so that pending clean-ups run. */
function exitOnInterrupt() {
    for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
        process.once(signal, () => process.exit(code));
    }
}
function makeScratch() {
    const path = (0,external_node_fs_namespaceObject.realpathSync)((0,external_node_fs_namespaceObject.mkdtempSync)((0,external_node_path_namespaceObject.join)((0,external_node_os_namespaceObject.tmpdir)(), 'reach-groundtruth-')));
    const remove = cleanUpLater(() => {
        try {
            makeWritable(path);
            (0,external_node_fs_namespaceObject.rmSync)(path, { recursive: true, force: true, maxRetries: 5 });
        }
        catch {
            // What a container left as another user cannot be removed, and is no reason to lose a verdict.
        }
    });
    return { path, remove };
}
/** Only root can empty a read-only folder, such as Go's module cache. Links are not followed. */
function makeWritable(folder) {
    (0,external_node_fs_namespaceObject.chmodSync)(folder, 0o700);
    for (const entry of (0,external_node_fs_namespaceObject.readdirSync)(folder, { withFileTypes: true })) {
        if (entry.isDirectory())
            makeWritable((0,external_node_path_namespaceObject.join)(folder, entry.name));
    }
}

;// CONCATENATED MODULE: ./src/git/work-tree.js





// A larger file stays on the disk, so that one past its limit is refused unread.
const LARGEST_STORED_BYTES = 64 * 1024 * 1024;
/** What `git add -A` would store below a folder. The user's index and objects are left as they are. */
async function work_tree_listWorkTree(repository, folder, { idsOnly = false } = {}) {
    const [index, edited, untracked] = await Promise.all([
        run_git(repository, ['ls-files', '--stage', '-z', '--', folder]),
        run_git(repository, ['diff-files', '--name-status', '--ignore-submodules', '-z', '--', folder]),
        run_git(repository, ['ls-files', '--others', '--exclude-standard', '-z', '--', folder]),
    ]);
    const statuses = output_splitRecords(edited);
    const dirty = new Map(output_splitRecords(untracked).map((path) => [path, 'A']));
    for (let at = 0; at < statuses.length; at += 2)
        dirty.set(statuses[at + 1] ?? '', statuses[at] ?? '');
    const indexed = output_parseEntries(index);
    if (dirty.size === 0)
        return { entries: indexed, objects: repository };
    const unstored = [];
    const toStore = [];
    for (const [path, status] of dirty) {
        if (status === 'D')
            continue;
        // Git lists a nested repository as a folder. A name that is not UTF-8 cannot be opened, and is refused later.
        if (path.endsWith('/'))
            unstored.push({ path: path.slice(0, -1), kind: 'submodule' });
        else if (path.includes('\ufffd'))
            unstored.push({ path, kind: 'file' });
        else {
            const stats = (0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.join)(repository.root, path), { throwIfNoEntry: false });
            if (!stats)
                continue;
            if (idsOnly || stats.size <= LARGEST_STORED_BYTES)
                toStore.push(path);
            else
                unstored.push({ path, kind: stats.mode & 0o100 ? 'executable' : 'file' });
        }
    }
    const objects = await scratchRepository(repository);
    const storing = new Set(toStore);
    // How git stores a file depends on the mode and line ends that it had before.
    const before = indexed.filter(({ path }) => storing.has(path));
    if (before.length > 0) {
        const lines = before.map(({ kind, id = '', path }) => `${MODES[kind]} ${id}\t${path}\0`);
        await run_git(objects, ['update-index', '-z', '--index-info'], lines.join(''));
    }
    const settings = ['core.looseCompression=0', 'core.safecrlf=false', 'core.splitIndex=false'];
    const add = ['update-index', '--add', '--replace', ...(idsOnly ? ['--info-only'] : []), '-z', '--stdin'];
    const paths = toStore.map((path) => `${path}\0`).join('');
    await run_git(objects, [...settings.flatMap((setting) => ['-c', setting]), ...add], paths);
    const stored = output_parseEntries(await run_git(objects, ['ls-files', '--stage', '-z']));
    return {
        entries: merged(indexed.filter(({ path }) => !dirty.has(path)), [...unstored, ...stored]),
        objects,
    };
}
/** Puts a few entries into a long list, so that each folder's files still stand together. */
function merged(sorted, few) {
    const all = [];
    let taken = 0;
    for (const entry of few.toSorted(inGitOrder)) {
        let [low, high] = [taken, sorted.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (inGitOrder(sorted[middle], entry) < 0)
                low = middle + 1;
            else
                high = middle;
        }
        while (taken < low)
            all.push(sorted[taken++]);
        all.push(entry);
    }
    return all.concat(sorted.slice(taken));
}
function inGitOrder(a, b) {
    return Buffer.compare(Buffer.from(a.path), Buffer.from(b.path));
}
async function scratchRepository(repository) {
    const objectStore = (0,external_node_path_namespaceObject.resolve)(repository.root, (await run_git(repository, ['rev-parse', '--git-path', 'objects'])).trim());
    const { path } = makeScratch();
    (0,external_node_fs_namespaceObject.mkdirSync)((0,external_node_path_namespaceObject.join)(path, 'objects/info'), { recursive: true });
    (0,external_node_fs_namespaceObject.writeFileSync)((0,external_node_path_namespaceObject.join)(path, 'objects/info/alternates'), `${objectStore}\n`);
    const scratch = { GIT_INDEX_FILE: (0,external_node_path_namespaceObject.join)(path, 'index'), GIT_OBJECT_DIRECTORY: (0,external_node_path_namespaceObject.join)(path, 'objects') };
    return { root: repository.root, env: { ...repository.env, ...scratch } };
}
async function trackedPaths(repository) {
    return splitRecords(await git(repository, ['ls-files', '-z']));
}

;// CONCATENATED MODULE: ./src/snapshot/git.js









async function commitSnapshot(repository, commit, dataset) {
    await fetchMissingBlobs(repository, commit, dataset);
    const list = (folder) => parseEntries(listCommit(repository, commit, folder));
    const snapshot = await gitSnapshot(repository, dataset, list(dataset), () => Promise.resolve(list('.')));
    const readLink = async (entry) => {
        const target = await snapshot.read(entry, LIMITS.writtenFileBytes);
        return Buffer.isBuffer(target) ? target.toString() : '';
    };
    return { ...snapshot, readLink };
}
async function git_workTreeSnapshot(repository, dataset) {
    // A sparse checkout lacks them too.
    await fetchMissingBlobs(repository, 'HEAD', dataset);
    const { objects, entries } = await listWorkTree(repository, dataset);
    return gitSnapshot(objects, dataset, entries, () => workTreeEntries(repository));
}
/** Every file that git would store, with its id. */
async function workTreeEntries(repository) {
    return (await work_tree_listWorkTree(repository, '.', { idsOnly: true })).entries;
}
async function gitSnapshot(repository, dataset, listed, listAll) {
    const { root } = repository;
    let all;
    const allEntries = () => (all ??= listAll());
    // Git lists nothing below a link or a submodule.
    const entries = listed.length > 0
        ? listed
        : (await allEntries()).filter((each) => !isRegular(each) && isWithin(dataset, each.path));
    const disk = diskFiles(root);
    const readObject = objectReader(repository);
    const read = async (entry, limit) => {
        if (entry.id === undefined)
            return disk.read(entry, limit);
        const object = await readObject(entry.id, limit);
        return typeof object === 'number' ? tooLarge(entry.path, object, limit) : object;
    };
    return { root, dataset, entries, allEntries, read, readLink: disk.readLink };
}

;// CONCATENATED MODULE: ./src/check/place.js









/** A path as snapshots spell it. */
function fromRoot(root, path) {
    const inside = (0,external_node_path_namespaceObject.relative)(root, path);
    const leaves = inside === '..' || inside.startsWith(`..${external_node_path_namespaceObject.sep}`) || (0,external_node_path_namespaceObject.isAbsolute)(inside);
    return (leaves ? path : inside).split(external_node_path_namespaceObject.sep).join('/') || '.';
}
/** A given dataset counts from the current folder, the default from the repository root. */
function findPlace(cwd, given) {
    const here = findRoot(cwd);
    const folder = given === undefined ? (0,external_node_path_namespaceObject.resolve)(here ?? cwd, DEFAULT_DATASET) : (0,external_node_path_namespaceObject.resolve)(cwd, given.replaceAll('\\', '/'));
    if (here !== undefined && !(0,external_node_path_namespaceObject.isAbsolute)(fromRoot(here, folder)))
        return { root: here, dataset: fromRoot(here, folder), inGit: true };
    const real = here !== undefined && (0,external_node_fs_namespaceObject.existsSync)(folder) ? (0,external_node_fs_namespaceObject.realpathSync)(folder) : folder;
    const there = findRoot(real);
    const root = there ?? here ?? cwd;
    return { root, dataset: fromRoot(root, real), inGit: there !== undefined };
}
/** What git would store; or the disk, outside a repository or where git ignores the whole dataset. */
async function workingCopy(place, repository = { root: place.root }) {
    const stored = place.inGit ? await workTreeSnapshot(repository, place.dataset) : undefined;
    return stored && stored.entries.length > 0 ? stored : diskCopy(place);
}
/** The dataset as it lies on the disk. An analyzer's files still go by git, so that its build output is none of them. */
function diskCopy(place) {
    const snapshot = diskSnapshot(place.root, place.dataset);
    return place.inGit ? { ...snapshot, allEntries: () => workTreeEntries(place) } : snapshot;
}
function requireGit({ inGit, dataset }, fix) {
    if (!inGit)
        throw new CannotRun(`The dataset ${quote(dataset)} is in no git repository, so it has no base.`, fix);
}
async function resolveBase(repository, revision = 'origin/HEAD') {
    const tip = await resolveCommit(repository, revision);
    if (tip)
        return baseOf(repository, tip);
    throw new CannotRun(`The base ${quote(revision)} is no commit here.`, `Name the branch that you will merge into, as in ${quote('--base main')}, or use ${quote('--base none')} for an audit.`);
}

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: external "node:stream/promises"
const external_node_stream_promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");
;// CONCATENATED MODULE: ./src/git/lfs.js




// The whole file must be the pointer: anything more would be content that no digest covers.
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([\da-f]{64})\r?\nsize \d{1,20}\r?\n$/;
const POINTER_BYTES = 200;
function lfsPointerOid(bytes) {
    return bytes.length > POINTER_BYTES ? undefined : POINTER.exec(bytes.toString('latin1'))?.[1];
}
/** Whether git would store a file on the disk as a pointer. */
async function isKeptInLfs(file) {
    const root = (0,external_node_path_namespaceObject.dirname)(file);
    const answer = findRoot(root) && (await run_askGit({ root }, ['check-attr', 'filter', '--', (0,external_node_path_namespaceObject.basename)(file)]));
    return answer?.endsWith(': filter: lfs') === true;
}
/** Replaces the pointers of a new checkout where `model` has content, so that both sides get the same files and no more. */
async function downloadLike(model, checkout) {
    const pointers = await lfsPaths(checkout);
    if (pointers.length === 0)
        return;
    const known = new Set(await lfsPaths(model));
    const downloaded = new Set([...known].filter((path) => isDownloaded(join(model.root, path))));
    // A file that was renamed or removed since has no counterpart to go by.
    const takesOthers = downloaded.size > 0 || known.size === 0;
    const wanted = pointers.filter((path) => (known.has(path) ? downloaded.has(path) : takesOthers));
    for (const path of wanted)
        rmSync(join(checkout.root, path), { force: true });
    // The user's own settings may skip the download.
    await git({ root: checkout.root, env: { ...checkout.env, GIT_LFS_SKIP_SMUDGE: '0' } }, ['-c', 'filter.lfs.process=git-lfs filter-process', 'checkout-index', '--index', '-z', '--stdin'], wanted.map((path) => `${path}\0`).join(''));
}
async function lfsPaths({ root, env }) {
    const repository = { root, env: { ...env, GIT_LITERAL_PATHSPECS: '0' } };
    return splitRecords(await git(repository, ['ls-files', '-z', '--', ':(attr:filter=lfs)']));
}
function isDownloaded(file) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size === 0)
        return false;
    return stats.size > POINTER_BYTES || lfsPointerOid(readFileSync(file)) === undefined;
}

;// CONCATENATED MODULE: ./src/snapshot/lfs.js







/** The oid that Git LFS gives a file on the disk, of any size; nothing where LFS does not keep that file. */
async function lfsOidOf(file) {
    if (!(await isKeptInLfs(file)))
        return undefined;
    const hash = (0,external_node_crypto_namespaceObject.createHash)('sha256');
    await (0,external_node_stream_promises_namespaceObject.pipeline)((0,external_node_fs_namespaceObject.createReadStream)(file, { highWaterMark: 1024 * 1024 }), hash);
    return hash.digest('hex');
}
/** Finds the files that Git LFS has downloaded into a repository. */
function lfsStore(root) {
    let gitFolder;
    return async (oid) => {
        const folder = findRoot(root) && (await (gitFolder ??= run_askGit({ root }, ['rev-parse', '--git-common-dir'])));
        if (!folder)
            return undefined;
        const path = (0,external_node_path_namespaceObject.resolve)(root, folder, 'lfs/objects', oid.slice(0, 2), oid.slice(2, 4), oid);
        return (0,external_node_fs_namespaceObject.existsSync)(path) ? path : undefined;
    };
}

;// CONCATENATED MODULE: ./schema/ground-truth.schema.json
const ground_truth_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"GroundTruth","description":"ground-truth.json: the answers that an analyzer should give for a sample.","type":"object","required":["schema","sampleId","targets","entryPoints"],"properties":{"$schema":{"type":"string"},"schema":{"const":"ground-truth-v1"},"sampleId":{"$ref":"#/definitions/sampleId"},"generatedAt":{"$ref":"#/definitions/timestamp"},"generator":{"type":"object","properties":{"name":{"type":"string"},"version":{"type":"string"},"annotator":{"type":"string"}}},"targets":{"description":"The functions that are labelled.","type":"array","minItems":1,"items":{"$ref":"#/definitions/target"}},"entryPoints":{"description":"Where the program starts. An empty list means the graph\'s roots.","type":"array","items":{"$ref":"#/definitions/entryPoint"}},"expectedUncertainty":{"description":"How unsure the analysis of the whole sample should be.","type":"object","required":["aggregateTier","riskScore"],"properties":{"states":{"type":"array","items":{"type":"object","required":["code"],"properties":{"code":{"type":"string"},"entropy":{"type":"number","minimum":0,"maximum":1}}}},"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}},"expectedGateDecisions":{"description":"Gate tests: what should happen when somebody asks for a VEX status.","type":"array","items":{"$ref":"#/definitions/gateTest"}}},"definitions":{"symbolId":{"description":"a symbol id such as sym:go:net/http.Get","type":"string","pattern":"^sym:[a-z]+:.+"},"entryId":{"description":"a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array","type":"string","pattern":"^[a-z_]+:.+"},"sampleId":{"description":"an id on one line, such as sample:go:template-execute:001","type":"string","pattern":"^\\\\S(.*\\\\S)?$","maxLength":300},"timestamp":{"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\\\d|3[01])[Tt ]([01]\\\\d|2[0-3]):[0-5]\\\\d(:([0-5]\\\\d|60)(\\\\.\\\\d+)?)?([Zz]|[+-]([01]\\\\d|2[0-3])(:?[0-5]\\\\d)?)$"},"purl":{"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"},"phase":{"description":"a phase in lower case, such as runtime, load, init or test","type":"string","pattern":"^[a-z][a-z_-]*$"},"latticeState":{"description":"What the evidence shows.\\nU: unknown, there is no evidence.\\nSR: statically reachable, the code has a path to it.\\nSU: statically unreachable, the code has none.\\nRO: runtime observed, it ran.\\nRU: runtime unobserved, it was watched and did not run.\\nCR: confirmed reachable, both SR and RO.\\nCU: confirmed unreachable, both SU and RU.\\nX: contested, static and runtime evidence conflict.","enum":["U","SR","SU","RO","RU","CR","CU","X"]},"bucket":{"description":"How the target is reached; the first that fits.\\nunreachable: it is not.\\nentrypoint: it is an entry point.\\ndirect: in one or two calls.\\nruntime: it ran.\\nunknown: in any other way.","enum":["entrypoint","direct","runtime","unknown","unreachable"]},"vexStatus":{"description":"The VEX status that somebody asks to give the vulnerability.","enum":["affected","not_affected","under_investigation","fixed"]},"decision":{"description":"What the gates do with the request: let it pass, pass it with a warning, or refuse it.","enum":["allow","warn","block"]},"tier":{"description":"From T1, the most uncertain, to T4, the least.","enum":["T1","T2","T3","T4"]},"target":{"type":"object","required":["symbolId","expected","reasoning"],"properties":{"symbolId":{"$ref":"#/definitions/symbolId"},"display":{"description":"The function\'s name, for people. Where ids are source positions, `update` follows the function by it.","type":"string"},"purl":{"$ref":"#/definitions/purl"},"notInGraph":{"description":"The id is right and the function is reachable, though the committed graph lacks it.","type":"boolean"},"expected":{"$ref":"#/definitions/label"},"reasoning":{"description":"your reasons for the label, in words","type":"string","pattern":"\\\\S"}}},"label":{"description":"The right answer for this target. `label` derives it from a yes, a no or an unsure.","type":"object","required":["latticeState","bucket","reachable","confidence"],"if":{"required":["reachable"],"properties":{"reachable":{"const":null}}},"then":{"properties":{"latticeState":{"description":"U, the only state in which reachable may be null","const":"U"}}},"properties":{"latticeState":{"$ref":"#/definitions/latticeState"},"bucket":{"$ref":"#/definitions/bucket"},"reachable":{"description":"Whether the function can run from an entry point outside tests. null, for unknown, needs the state U.","type":["boolean","null"]},"confidence":{"description":"The confidence that an analyzer should give, within 0.05; not your own. The built-in one gives U 0.4, SR and SU 0.85, RO 0.9, RU 0.6, CR 0.95, CU 0.9 and X 0.5.","type":"number","minimum":0,"maximum":1},"pathLength":{"description":"The number of nodes on the path.","type":["integer","null"],"minimum":1},"path":{"description":"In call order, from an entry point to the target.","type":["array","null"],"minItems":1,"items":{"$ref":"#/definitions/entryId"}}}},"entryPoint":{"type":"object","required":["symbolId"],"properties":{"symbolId":{"$ref":"#/definitions/entryId"},"display":{"type":"string"},"phase":{"$ref":"#/definitions/phase"},"source":{"description":"How the entry point was found.","type":"string"}}},"gateTest":{"type":"object","required":["vulnId","targetSymbol","requestedStatus","expectedDecision"],"properties":{"vulnId":{"description":"an advisory id that the manifest lists","type":"string","pattern":"\\\\S"},"targetSymbol":{"$ref":"#/definitions/symbolId"},"requestedStatus":{"$ref":"#/definitions/vexStatus"},"expectedDecision":{"$ref":"#/definitions/decision"},"expectedBlockedBy":{"description":"The gate that should block, such as LatticeState.","type":"string"},"expectedReason":{"description":"Why, in words.","type":"string"}}}}}');
;// CONCATENATED MODULE: ./schema/manifest.schema.json
const manifest_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"Manifest","description":"manifest.json: what a sample is and where it came from.","type":"object","required":["sampleId","version","createdAt","language","category","description","vulnerabilities"],"properties":{"$schema":{"type":"string"},"sampleId":{"$ref":"#/definitions/sampleId"},"version":{"description":"a semantic version such as 1.0.0","type":"string","pattern":"^(0|[1-9]\\\\d{0,14})\\\\.(0|[1-9]\\\\d{0,14})\\\\.(0|[1-9]\\\\d{0,14})(-(0|[1-9]\\\\d*|\\\\d*[A-Za-z-][0-9A-Za-z-]*)(\\\\.(0|[1-9]\\\\d*|\\\\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\\\\+[0-9A-Za-z-]+(\\\\.[0-9A-Za-z-]+)*)?$","maxLength":128},"createdAt":{"$ref":"#/definitions/timestamp"},"language":{"$ref":"#/definitions/language"},"category":{"description":"positive: some target is reachable.\\nnegative: none is.\\ncontested: static and runtime evidence conflict, so a third person reviews it for security.","enum":["positive","negative","contested"]},"subcategory":{"description":"The kind of case. The first four are positive, the next four negative, the last three contested.","enum":["direct-call","transitive","runtime-observed","init-array","dead-code","conditional-unreachable","test-only","deprecated-api","static-reach-runtime-miss","static-miss-runtime-hit","version-mismatch"]},"description":{"description":"a sentence on what the sample shows and how it was made","type":"string","pattern":"\\\\S"},"source":{"description":"Where the program came from, and what built it.","type":"object","properties":{"repository":{"type":"string"},"commit":{"type":"string"},"buildToolchain":{"type":"string"}}},"vulnerabilities":{"description":"The advisories that the sample is about. Gate tests name them by vulnId.","type":"array","items":{"type":"object","required":["vulnId"],"properties":{"vulnId":{"description":"an advisory id such as CVE-2021-23337","type":"string","pattern":"\\\\S"},"purl":{"$ref":"#/definitions/purl"},"affectedSymbol":{"description":"The vulnerable function: the name or the id of a target.","type":"string"},"aliases":{"description":"Other ids of the same vulnerability, by which a scanner may know it.","type":"array","items":{"type":"string"}}}}},"artifacts":{"description":"Files of the sample, with their hashes. `update` keeps the hashes right.","type":"array","items":{"type":"object","required":["path","hash"],"properties":{"path":{"description":"a path inside the sample, such as artifacts/app.jar","type":"string","pattern":"\\\\S"},"hash":{"description":"sha256: followed by the file\'s SHA-256 in hexadecimal","type":"string","pattern":"^sha256:.+"},"type":{"description":"A media type, such as application/java-archive.","type":"string"}}}}},"definitions":{"sampleId":{"description":"an id on one line, such as sample:go:template-execute:001","type":"string","pattern":"^\\\\S(.*\\\\S)?$","maxLength":300},"timestamp":{"description":"a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00","type":"string","pattern":"^\\\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\\\d|3[01])[Tt ]([01]\\\\d|2[0-3]):[0-5]\\\\d(:([0-5]\\\\d|60)(\\\\.\\\\d+)?)?([Zz]|[+-]([01]\\\\d|2[0-3])(:?[0-5]\\\\d)?)$"},"purl":{"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"},"language":{"description":"a language name in lower-case letters, such as java, native, node, go or polyglot","type":"string","pattern":"^[a-z]+$"}}}');
;// CONCATENATED MODULE: ./src/dataset/schemas.js



const manifestSchema = new Schema(manifest_schema_namespaceObject);
const truthSchema = new Schema(ground_truth_schema_namespaceObject);

;// CONCATENATED MODULE: ./src/dataset/draft.js






/** What stands in a draft for each label. No schema accepts it, so a draft never passes for a labelled sample. */
const TODO = 'TODO';
const UNKNOWN = { latticeState: 'U', bucket: 'unknown', reachable: null, confidence: 0 };
/** A sample's two documents. In a draft, placeholders stand for what `label` writes, so that the rest can be validated. */
function withPlaceholders(manifest, truth) {
    const open = openTargets(truth.raw);
    if (open.size === 0)
        return { manifest, truth, open };
    return {
        manifest: withFields(manifest, manifestPlaceholders(manifest.raw), manifestSchema),
        truth: withFields(truth, truthPlaceholders(truth.raw, open), truthSchema),
        open,
    };
}
function isOpen(target) {
    return fieldOf(fieldOf(target, 'expected'), 'reachable') === TODO;
}
function openTargets(truth) {
    const open = listFieldOf(truth, 'targets').filter(isOpen);
    return new Set(open.map((target) => textFieldOf(target, 'symbolId') ?? ''));
}
function truthPlaceholders(truth, open) {
    const targets = listFieldOf(truth, 'targets').map((target) => isOpen(target) ? { ...target, expected: UNKNOWN, reasoning: TODO } : target);
    const gates = listFieldOf(truth, 'expectedGateDecisions').map((gate) => open.has(textFieldOf(gate, 'targetSymbol') ?? '')
        ? { ...gate, expectedDecision: 'block' }
        : gate);
    return gates.length > 0 ? { targets, expectedGateDecisions: gates } : { targets };
}
function manifestPlaceholders(manifest) {
    return {
        ...(fieldOf(manifest, 'category') === TODO && { category: 'negative' }),
        ...(fieldOf(manifest, 'description') === '' && { description: 'Are the targets reachable?' }),
    };
}
/** The document as if its file had these fields. Problems still point into the file as it is. */
function withFields(document, fields, schema) {
    if (Object.keys(fields).length === 0)
        return document;
    const raw = { ...document.raw, ...fields };
    const value = schema.accepts(raw) ? raw : undefined;
    const findings = value ? [] : schema.findings();
    const others = document.problems.filter(({ code }) => code !== 'schema');
    return { ...document, raw, value, findings, problems: [...others, ...locate(document, findings)] };
}
function labelCommand(path) {
    return `reach-groundtruth label ${shellWord(path)}`;
}
function draftProblem(path, open) {
    return error({
        code: 'draft',
        file: `${path}/${GROUND_TRUTH}`,
        line: 1,
        message: `The sample is a draft: ${plural(open.size, 'target has', 'targets have')} no label yet.`,
        fix: `An annotator runs ${text_quote(labelCommand(path))}.`,
    });
}

;// CONCATENATED MODULE: ./schema/richgraph.schema.json
const richgraph_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"RichGraph","description":"richgraph-v1.json: a call graph. Other fields are allowed everywhere.","type":"object","required":["schema","nodes","edges"],"properties":{"schema":{"const":"richgraph-v1"},"nodes":{"type":"array","items":{"$ref":"#/definitions/graphNode"}},"edges":{"type":"array","items":{"$ref":"#/definitions/graphEdge"}},"roots":{"type":"array","items":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"phase":{"$ref":"#/definitions/phase"}}}},"uncertainty":{"type":"array","items":{"type":"object","required":["code","entropy"],"properties":{"code":{"type":"string"},"entropy":{"type":"number","minimum":0,"maximum":1}}}},"omitsUnreachable":{"description":"The tool leaves out what it found unreachable, so an absent symbol is SU, not U.","type":"boolean"},"onlyReachable":{"description":"The graph holds just what the tool reaches, so a symbol in it is SR even with no path.","type":"boolean"}},"definitions":{"phase":{"description":"a phase in lower case, such as runtime, load, init or test","type":"string","pattern":"^[a-z][a-z_-]*$"},"graphNode":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"symbol_id":{"type":"string"},"display":{"type":"string"},"lang":{"type":"string"},"kind":{"type":"string"},"purl":{"type":"string"}}},"graphEdge":{"type":"object","description":"A call. Its ends may also be spelt sourceId and targetId.","if":{"required":["sourceId"],"not":{"required":["from"]}},"then":{"required":["targetId"],"properties":{"sourceId":{"type":"string"},"targetId":{"type":"string"}}},"else":{"required":["from","to"]},"properties":{"from":{"type":"string"},"to":{"type":"string"},"kind":{"type":"string"},"confidence":{"type":"number","minimum":0,"maximum":1}}}}}');
;// CONCATENATED MODULE: ./src/formats/graph/richgraph.js



const richGraphSchema = new Schema(richgraph_schema_namespaceObject);
const readRichGraph = (source) => {
    const { value: graph, problems } = parseToolJson(source, richGraphSchema);
    return { value: graph && { graph: withFromAndTo(graph) }, problems };
};
/** StellaOps also spells the ends of an edge `sourceId` and `targetId`. */
function withFromAndTo(graph) {
    const edges = graph.edges;
    if (edges.every(({ from }) => from !== undefined))
        return graph;
    return {
        ...graph,
        edges: edges.map(({ sourceId = '', targetId = '', ...edge }) => ({
            from: sourceId,
            to: targetId,
            ...edge,
        })),
    };
}

;// CONCATENATED MODULE: ./src/dataset/graph-file.js




function readGraphFile(file, content) {
    const document = readToolJson(file, content, richGraphSchema);
    if (!document.value)
        return { problems: document.problems };
    const source = withFromAndTo(document.value);
    const { graph, findings } = indexGraph(source);
    return { value: { source, ...graph }, problems: locate(document, findings) };
}

;// CONCATENATED MODULE: ./src/system/sha256.js

function sha256_sha256(content) {
    return (0,external_node_crypto_namespaceObject.createHash)('sha256').update(content).digest('hex');
}

;// CONCATENATED MODULE: ./src/dataset/digest.js

/** The SHA-256 of a JSON or NDJSON file, in which CRLF counts as LF. */
function dataDigest(bytes) {
    const hash = (0,external_node_crypto_namespaceObject.createHash)('sha256');
    let start = 0;
    for (let at = bytes.indexOf('\r\n'); at !== -1; at = bytes.indexOf('\r\n', start)) {
        hash.update(bytes.subarray(start, at));
        start = at + 1;
    }
    return hash.update(bytes.subarray(start)).digest('hex');
}

;// CONCATENATED MODULE: ./src/dataset/input.js





/** Copies only the questions, field by field, so that no label can travel with them. */
function requestOf({ vulnerabilities }, truth) {
    return {
        sampleId: truth.sampleId,
        entryPoints: truth.entryPoints.map(({ symbolId, display, phase, source }) => ({
            symbolId,
            display,
            phase,
            source,
        })),
        targets: truth.targets.map(({ symbolId, display, purl }) => ({ symbolId, display, purl })),
        gates: (truth.expectedGateDecisions ?? []).map(({ vulnId, targetSymbol, requestedStatus }) => ({
            vulnId,
            targetSymbol,
            requestedStatus,
        })),
        vulnerabilities: vulnerabilities.map(({ vulnId, aliases, purl, affectedSymbol }) => ({
            vulnId,
            aliases,
            purl,
            affectedSymbol,
        })),
    };
}
/** "positive", "dead-code" or a sentence on what the sample shows would give the answer away. */
function manifestForAnalyzer(manifest) {
    return { ...manifest, category: undefined, subcategory: undefined, description: undefined };
}
const LABEL_FILE_NAME = /ground-truth|manifest\.json|^signatures\b/i;
/** Whether a file is a copy or a backup of one that holds labels. An artifact must also name its sample. */
function holdsLabels(name, bytes, sampleId = '') {
    const has = (...words) => words.every((word) => bytes.includes(word));
    const isArtifact = name.startsWith(ARTIFACTS);
    if (isArtifact ? !has(sampleId) : LABEL_FILE_NAME.test(name))
        return !isArtifact;
    return has('"symbolId"', '"reasoning"') || has('"sampleId"', '"category"');
}
function isExecutable({ entry }, root) {
    if (entry.id !== undefined)
        return entry.kind === 'executable';
    return (statSync(resolve(root, entry.path)).mode & 0o100) !== 0;
}
/** Differs exactly when an analyzer would be handed something else. */
function inputKeyOf({ labelled: { request, manifest }, inputs, root }) {
    const files = inputs
        .toSorted((a, b) => compareText(a.name, b.name))
        .map((file) => [file.name, file.digest, isExecutable(file, root)]);
    return sha256(JSON.stringify([request, manifestForAnalyzer(manifest), files]));
}

;// CONCATENATED MODULE: ./src/dataset/sample-files.js










const DATA_LIMITS = new Map([
    [MANIFEST, limits_LIMITS.writtenFileBytes],
    [GROUND_TRUTH, limits_LIMITS.writtenFileBytes],
    [GRAPH, limits_LIMITS.toolOutputBytes],
    [RUNTIME_FACTS, limits_LIMITS.toolOutputBytes],
]);
function limitOf(name) {
    return (DATA_LIMITS.get(name) ?? (name.startsWith(SIGNATURES) ? limits_LIMITS.signatureBytes : limits_LIMITS.artifactBytes));
}
async function readSampleFiles(snapshot, folder, findLfsObject) {
    const excess = tooManyFiles(folder);
    const files = {
        path: folder.path,
        data: new Map(),
        digests: new Map(),
        unreadable: new Set(),
        inputs: [],
        signatures: [],
        problems: excess ? [excess] : nestedSamples(folder),
    };
    for (const entry of folder.entries) {
        const name = nameIn(folder, entry);
        const refusal = excess ?? unsafePathProblem(entry, snapshot.dataset === '.' ? '' : snapshot.dataset);
        const content = refusal ??
            (name === MANIFEST ? folder.manifest : undefined) ??
            (await snapshot.read(entry, limitOf(name)));
        const large = refusal || Buffer.isBuffer(content) ? undefined : await largeLfsFile(snapshot, entry, name);
        if (!refusal && name.startsWith(SIGNATURES))
            files.signatures.push({ file: entry.path, content });
        else if (large) {
            files.digests.set(name, large.digest);
            files.inputs.push(large);
        }
        else if (!Buffer.isBuffer(content)) {
            if (content !== excess)
                files.problems.push(content);
            if (name.startsWith(SIGNATURES))
                continue;
            // What cannot be read still counts as content, so that changing or removing it is noticed.
            files.unreadable.add(name);
            files.digests.set(name, unreadDigest(entry, files.digests.get(name)));
        }
        else if (DATA_LIMITS.has(name)) {
            const digest = dataDigest(content);
            files.data.set(name, content);
            files.digests.set(name, digest);
            if (name === GRAPH || name === RUNTIME_FACTS)
                files.inputs.push({ name, entry, digest: content.includes('\r') ? sha256_sha256(content) : digest });
        }
        else {
            const [digest, oid] = [sha256_sha256(content), lfsPointerOid(content)];
            const lfsObject = oid && (await findLfsObject(oid));
            files.digests.set(name, oid ?? digest);
            if (!holdsLabels(name, content, folder.sampleId))
                files.inputs.push({ name, entry, lfsObject, digest: lfsObject ? oid : digest });
        }
    }
    return files;
}
/** An artifact on the disk may be past the limit if Git LFS keeps it. */
async function largeLfsFile({ root }, entry, name) {
    if (entry.id !== undefined || limitOf(name) !== limits_LIMITS.artifactBytes)
        return undefined;
    const lfsObject = (0,external_node_path_namespaceObject.resolve)(root, entry.path);
    const digest = await lfsOidOf(lfsObject);
    return digest === undefined ? undefined : { name, entry, lfsObject, digest };
}
/** Names that are not UTF-8 can collide, so the digest of a namesake goes into it. */
function unreadDigest({ kind, id = '' }, namesake = '') {
    return sha256_sha256(`${namesake} unread ${kind} ${id}`);
}
function tooManyFiles({ entries, path }) {
    if (entries.length <= limits_LIMITS.filesInSample)
        return undefined;
    const message = `The sample has ${plural(entries.length, 'file')}; the limit is ${plural(limits_LIMITS.filesInSample, 'file')}.`;
    return error({ code: 'limit', file: path, message, fix: 'Pack its artifacts into an archive.' });
}
function nestedSamples(folder) {
    const nested = new Map();
    for (const entry of folder.entries) {
        const name = nameIn(folder, entry);
        const inner = name.startsWith(ARTIFACTS) ? undefined : markedFolder(name);
        if (inner === undefined || nested.has(inner))
            continue;
        const message = `The folder ${text_quote(inner)} is a sample inside the sample ${text_quote(folder.path)}.`;
        const fix = `Move it out, or below ${text_quote(ARTIFACTS)} if it is part of the program.`;
        nested.set(inner, error({ code: 'nested-sample', file: entry.path, line: 1, message, fix }));
    }
    return [...nested.values()];
}

;// CONCATENATED MODULE: ./schema/runtime-fact.schema.json
const runtime_fact_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"RuntimeFact","description":"One line of runtime-facts.ndjson.","type":"object","required":["symbolId","hitCount"],"properties":{"symbolId":{"$ref":"#/definitions/entryId"},"hitCount":{"type":"integer","minimum":0},"purl":{"$ref":"#/definitions/purl"},"display":{"description":"The function\'s name, where its id is a position.","type":"string"}},"definitions":{"entryId":{"description":"a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array","type":"string","pattern":"^[a-z_]+:.+"},"purl":{"description":"a package URL such as pkg:npm/lodash@4.17.20","type":"string","pattern":"^pkg:.+/.+"}}}');
;// CONCATENATED MODULE: ./src/formats/runtime-facts.js







const runtime_facts_schema = new Schema(runtime_fact_schema_namespaceObject);
/** Validates every line, and adds up the hits of the wanted symbols and of all that ran. */
function readRuntimeFacts(file, content, wanted) {
    const { value: text, problems } = decodeText(file, content);
    if (text === undefined)
        return { problems };
    const first = text.search(/\S/);
    if (text[first] === '[') {
        const message = 'The file is a JSON list, but runtime facts stand one to a line.';
        const fix = `Convert it, as with ${text_quote("jq -c '.[]'")}.`;
        return { problems: [error({ code: 'json-syntax', file, line: lineAt(text, first), message, fix })] };
    }
    const records = new Map();
    for (const [line, number] of filledLines(text)) {
        const { value: fact, problems: found } = read_parseToolJson({ file, text: line }, runtime_facts_schema);
        for (const problem of found)
            problems.push({ ...problem, line: number });
        if (problems.length >= limits_LIMITS.problemsOfOneKindInFile)
            break;
        if (!fact || (fact.hitCount === 0 && !wanted.has(fact.symbolId)))
            continue;
        const record = records.get(fact.symbolId) ?? { hits: 0, purls: [] };
        record.hits += fact.hitCount;
        if (fact.display !== undefined)
            record.display = fact.display;
        if (fact.purl !== undefined && !record.purls.includes(fact.purl))
            record.purls.push(fact.purl);
        records.set(fact.symbolId, record);
    }
    return problems.length > 0 ? { problems } : { value: records, problems };
}

;// CONCATENATED MODULE: ./src/json/unknown-keys.js



function outlineOf(node, root) {
    const { items, properties } = node.$ref
        ? (root.definitions?.[node.$ref.slice('#/definitions/'.length)] ?? {})
        : node;
    const keys = properties && new Map(Object.entries(properties).map(([key, each]) => [key, outlineOf(each, root)]));
    return { keys, items: items && outlineOf(items, root) };
}
/** Warns of each key that the schema does not name: a misspelt optional key would else be ignored in silence. */
function unknownKeyFinder({ definition }) {
    const outline = outlineOf(definition, definition);
    return (document) => {
        const findings = [];
        if (typeof document === 'object' && document !== null)
            inspect(document, outline, [], findings);
        return findings;
    };
}
function inspect(value, { keys, items }, at, findings) {
    if (Array.isArray(value)) {
        if (items?.keys)
            for (let index = 0; index < value.length; index++)
                descend(index, value[index], items, at, findings);
    }
    else if (keys) {
        for (const key in value) {
            const outline = keys.get(key);
            if (outline)
                descend(key, value[key], outline, at, findings);
            else if (findings.length < limits_LIMITS.problemsOfOneKindInFile) {
                findings.push({
                    code: 'unknown-key',
                    severity: 'warning',
                    at: [...at, key],
                    message: `${describePlace(at)} has the unknown key ${text_quote(key)}.${suggestion(key, keys.keys())}`,
                    fix: 'Correct or delete the key. It is ignored.',
                });
            }
        }
    }
}
function descend(step, value, outline, at, findings) {
    if (typeof value !== 'object' || value === null)
        return;
    at.push(step);
    inspect(value, outline, at, findings);
    at.pop();
}

;// CONCATENATED MODULE: ./src/dataset/contested.js



const CONTESTED_KINDS = ['static-reach-runtime-miss', 'static-miss-runtime-hit', 'version-mismatch'];
/** Errs towards contested where a file is broken, so that breaking it cannot spare the third signature. */
function isContested(manifest, truth) {
    const is = (value, word) => typeof value === 'string' && value.toLowerCase() === word;
    const byCategory = manifest.raw === undefined
        ? /"contested"/i.test(manifest.text)
        : is(fieldOf(manifest.raw, 'category'), 'contested');
    if (byCategory)
        return true;
    if (truth.raw === undefined)
        return /"X"/i.test(truth.text);
    return listFieldOf(truth.raw, 'targets').some((target) => is(fieldOf(fieldOf(target, 'expected'), 'latticeState'), 'x'));
}
/** Whether the sample is of one of the specification's contested kinds, or its runtime facts contradict a label. */
function isContestedInKind({ manifest, truth, facts, committed }) {
    if (CONTESTED_KINDS.includes(manifest.subcategory ?? ''))
        return true;
    return truth.targets.some(({ symbolId, purl, expected: { latticeState, reachable } }, at) => {
        const ran = runtimeState(facts?.get(symbolId), committed?.targets[at]?.purls, purl);
        return lattice_join(latticeState, ran) === 'X' || (ran === 'RO' && reachable === false);
    });
}

;// CONCATENATED MODULE: ./src/dataset/function-names.js


/** What a file's top level, which has no name, goes by. */
const TOP_LEVEL = '(top level)';
const ANONYMOUS = '(anonymous)';
/** The file of an id that is a source position, as Jelly's are. Any edit of that file may give it to another function. */
function fileOf(symbolId) {
    return /^(.+)(?::(?:-?\d+|\?)){4}$/.exec(bareName(symbolId))?.[1];
}
/** "template" for "template (lodash/template.js:140)", and any other display as it is. A repeated id is no name. */
function functionName({ symbolId, display }) {
    if (display === undefined || display === symbolId || display === bareName(symbolId))
        return undefined;
    return display === fileOf(symbolId) ? TOP_LEVEL : (/^(.+?) \(.+:\d+\)$/.exec(display)?.[1] ?? display);
}
function byFunctionName(functions) {
    const groups = groupBy(functions, functionName);
    groups.delete(undefined);
    return groups;
}

;// CONCATENATED MODULE: ./src/dataset/suggester.js

const MOST_SUGGESTIONS = 20;
/** Suggests near names for the first few misses only, since each costs a pass over all candidates. */
function suggester(candidates) {
    let left = MOST_SUGGESTIONS;
    return (name) => (left-- > 0 ? suggestion(name, candidates) : '');
}

;// CONCATENATED MODULE: ./src/dataset/display-checks.js




const MOST_SUSPECTS = 100;
/** " Did you mean …?" for a label that the graph lacks. The nearest position is some other function, so those go by name. */
function labelSuggester(graph) {
    const bySpelling = suggester(graph.symbols);
    const namesakesOf = namesakeFinder(graph);
    return (label) => {
        const file = fileOf(label.symbolId);
        if (file === undefined)
            return bySpelling(label.symbolId);
        const [only, ...others] = namesakesOf(label).filter(({ symbolId }) => fileOf(symbolId) === file);
        return only && others.length === 0 ? ` Did you mean ${text_quote(only.symbolId)}, which has its name?` : '';
    };
}
/** A label whose id has come to stand for another function than its display names. */
function checkDisplays({ targets, entryPoints }, graph) {
    const namesakesOf = namesakeFinder(graph);
    const suggest = labelSuggester(graph);
    const check = (list, labels) => labels.flatMap((label, index) => {
        const name = label && functionName(label);
        if (!label || name === undefined)
            return [];
        const { symbolId, display = '' } = label;
        const shown = graph.nodesOf(symbolId).flatMap((node) => graph.displays[node] ?? []);
        const names = shown.flatMap((each) => functionName({ symbolId, display: each }) ?? []);
        if (names.length === 0 || names.includes(name))
            return [];
        // A display in a person's own words names no function, unless the graph has one that is called so.
        if (name === display && namesakesOf(label).length === 0)
            return [];
        return {
            code: 'label-suspect',
            severity: 'warning',
            at: [list, index, 'display'],
            message: `The label is for ${text_quote(display)}, but in the graph its id is ${text_quote(itemAt(shown, 0))}.${suggest(label)}`,
            fix: `Correct the id or the display. ${text_quote('reach-groundtruth update SAMPLE --graph FILE')} moves ids by name.`,
        };
    });
    if (!graph.displays.some((display) => display !== undefined))
        return [];
    return [...check('targets', targets), ...check('entryPoints', entryPoints)].slice(0, MOST_SUSPECTS);
}
function namesakeFinder({ symbols, displays }) {
    let byName;
    return (label) => {
        byName ??= byFunctionName(symbols.map((symbolId, node) => ({ symbolId, display: displays[node] })));
        return byName.get(functionName(label)) ?? [];
    };
}

;// CONCATENATED MODULE: ./src/dataset/graph-checks.js






const graph_checks_MOST_SUSPECTS = 100;
/** A label may disagree with the graph, since that is what scoring measures. It may not name what is not there. */
function checkAgainstGraph(labels, graph) {
    return absentSymbols(labels, graph).concat(missingStart(labels, graph), absentHops(labels, graph), misspeltTargets(labels, graph), checkDisplays(labels, graph), pathsBetweenTargets(labels, graph));
}
function absentSymbols({ entryPoints, targets }, graph) {
    const findings = [];
    const suggest = labelSuggester(graph);
    const expect = (at, label, what, fix) => {
        if (graph.nodesOf(label.symbolId).length > 0)
            return;
        const message = `The graph lacks ${text_quote(label.symbolId)}, ${what}.${suggest(label)}`;
        findings.push({ code: 'unknown-symbol', at, message, fix });
    };
    for (let index = 0; index < entryPoints.length; index++) {
        const entryPoint = entryPoints[index];
        if (!entryPoint)
            continue;
        expect(['entryPoints', index, 'symbolId'], entryPoint, 'an entry point', 'Correct the id, or add the node.');
    }
    for (let index = 0; index < targets.length; index++) {
        const target = targets[index];
        if (!target)
            continue;
        const state = target.expected.latticeState;
        const at = ['targets', index, 'symbolId'];
        if ((state === 'SR' || state === 'CR') && !target.notInGraph)
            expect(at, target, `labelled ${state}`, 'Correct the id. If the tool misses the function, set notInGraph on the target.');
        else if ((state === 'SU' || state === 'CU') && !graph.omitsUnreachable) {
            const fix = 'Correct the id. If the tool leaves out unreachable code, set omitsUnreachable in the graph.';
            expect(at, target, `labelled ${state}`, fix);
        }
    }
    return findings;
}
function misspeltTargets({ targets, targetIds }, graph) {
    const near = nearSpellings(graph, targetIds);
    if (near.size === 0)
        return [];
    return targets.flatMap((target, index) => {
        const spelling = target?.expected.reachable === false ? near.get(target.symbolId) : undefined;
        return target && spelling !== undefined ? misspeltTarget(index, target.symbolId, spelling) : [];
    });
}
function misspeltTarget(index, symbolId, spelling) {
    return {
        code: 'label-suspect',
        severity: 'warning',
        at: ['targets', index, 'symbolId'],
        message: `${text_quote(symbolId)} counts as unreachable since the graph lacks it, but the graph has ${text_quote(spelling)}.`,
        fix: 'If that is the same function, use its id and check the label.',
    };
}
function missingStart({ entryPoints, allEntryPointsSound }, graph) {
    const starts = entryPoints.length > 0 ? entryPoints : graph.roots;
    if (!allEntryPointsSound || starts.some((start) => start?.phase !== 'test'))
        return [];
    const message = 'There is no entry point outside tests, so nothing in the graph can be reached.';
    const fix = 'List an entry point, or give the graph a root.';
    return [{ code: 'no-entry-point', severity: 'warning', at: ['entryPoints'], message, fix }];
}
function absentHops({ targets }, graph) {
    // Many paths may pass through one caller, whose calls are listed only once.
    const known = new Map();
    const hasCall = (from, to) => {
        const callees = known.get(from) ?? calleesOf(graph, from);
        known.set(from, callees);
        return graph.nodesOf(to).some((node) => callees.has(node));
    };
    const findings = [];
    for (let index = 0; index < targets.length; index++) {
        const target = targets[index];
        if (!target)
            continue;
        const { expected } = target;
        const { path } = expected;
        if (!path)
            continue;
        const hop = path.findIndex((callee, at) => at > 0 && !hasCall(itemAt(path, at - 1), callee));
        if (hop === -1)
            continue;
        findings.push({
            code: 'label-suspect',
            severity: 'warning',
            at: ['targets', index, 'expected', 'path', hop],
            message: `The graph has no call from ${text_quote(itemAt(path, hop - 1))} to ${text_quote(itemAt(path, hop))}.`,
            fix: 'Check the path. If it is right, the graph misses that call.',
        });
        if (findings.length === graph_checks_MOST_SUSPECTS)
            break;
    }
    return findings;
}
function pathsBetweenTargets({ targets }, graph) {
    const starts = concatenated(targets, (target) => target?.expected.reachable ? graph.nodesOf(target.symbolId) : []);
    let found;
    const findings = [];
    for (let index = 0; index < targets.length; index++) {
        const target = targets[index];
        if (target?.expected.reachable !== false)
            continue;
        const { symbolId } = target;
        found ??= search(graph, starts);
        const node = nearestNode(graph, found, symbolId);
        if (node === undefined)
            continue;
        const path = pathTo(found, node).map((step) => itemAt(graph.symbols, step));
        findings.push({
            code: 'label-suspect',
            severity: 'warning',
            at: ['targets', index, 'expected', 'reachable'],
            message: `${text_quote(symbolId)} is labelled unreachable, but ${text_quote(itemAt(path, 0))}, labelled reachable, has a path to it.\n` +
                describePath(path.map(bareName)),
            fix: 'Check both labels, and say in the reasoning why that path cannot run.',
        });
        if (findings.length === graph_checks_MOST_SUSPECTS)
            break;
    }
    return findings;
}

;// CONCATENATED MODULE: ./src/model/analysis.js
function gateKey({ vulnId, targetSymbol, requestedStatus }) {
    return `${requestedStatus} ${String(vulnId.length)} ${vulnId}${targetSymbol}`;
}

;// CONCATENATED MODULE: ./src/dataset/label-checks.js








function checkSizes(truth) {
    const check = (list, noun, limit) => {
        const { length } = listFieldOf(truth, list);
        if (length <= limit)
            return [];
        const message = `The sample has ${plural(length, noun)}; the limit is ${plural(limit, noun)}.`;
        return [{ code: 'limit', at: [list], message, fix: 'Split it into several samples.' }];
    };
    return [
        ...check('targets', 'target', limits_LIMITS.targets),
        ...check('expectedGateDecisions', 'gate test', limits_LIMITS.gateTests),
    ];
}
/** What a ground truth can get wrong by itself. The graph only lends its roots. */
function checkLabels(labels, graph) {
    const findings = [];
    const starts = labels.targets.some((target) => target?.expected.path)
        ? knownStarts(labels, graph)
        : undefined;
    const seen = new Set();
    for (let index = 0; index < labels.targets.length; index++) {
        const target = labels.targets[index];
        if (!target)
            continue;
        if (seen.size === seen.add(target.symbolId).size) {
            const message = `The target ${text_quote(target.symbolId)} is listed twice.`;
            findings.push({
                code: 'duplicate-target',
                at: ['targets', index, 'symbolId'],
                message,
                fix: 'Keep one label.',
            });
        }
        for (const [key, message, fix] of contradictions(target, starts)) {
            findings.push({ code: 'label-inconsistent', at: ['targets', index, 'expected', key], message, fix });
        }
    }
    return findings.concat(checkGateTests(labels));
}
function knownStarts({ entryPoints, allEntryPointsSound }, graph) {
    if (!allEntryPointsSound)
        return undefined;
    if (entryPoints.length > 0)
        return new Set(entryPoints.map((entryPoint) => entryPoint?.symbolId ?? ''));
    return graph && new Set(graph.roots.map(({ node }) => itemAt(graph.symbols, node)));
}
function contradictions({ symbolId, expected }, starts) {
    const { latticeState, reachable, bucket, path, pathLength } = expected;
    const found = [];
    const implied = REACHABLE[latticeState];
    if (implied !== null && implied !== reachable) {
        const message = `The state ${latticeState} means reachable ${String(implied)}, but the label says ${String(reachable)}.`;
        found.push(['reachable', message, 'Correct the state or reachable.']);
    }
    // A writer who keeps reachable a boolean labels the unknown as false.
    const unknownAsFalse = latticeState === 'U' && bucket === 'unknown';
    if ((reachable === false) !== (bucket === 'unreachable') && !unknownAsFalse) {
        const message = `The bucket is ${text_quote(bucket)}, but reachable is ${String(reachable)}.`;
        found.push([
            'bucket',
            message,
            `Use the bucket ${text_quote('unreachable')} exactly when reachable is false.`,
        ]);
    }
    if (reachable === false && (path ?? pathLength)) {
        const fix = 'Set path and pathLength to null, or label the target reachable.';
        found.push([path ? 'path' : 'pathLength', 'The label has a path, but reachable is false.', fix]);
    }
    if (path !== undefined && pathLength !== undefined && pathLength !== (path?.length ?? null)) {
        const message = `pathLength is ${String(pathLength)}, but the path has ${plural(path?.length ?? 0, 'node')}.`;
        found.push(['pathLength', message, 'Count the nodes of the path, with both of its ends.']);
    }
    if (path) {
        const [first, last] = [itemAt(path, 0), itemAt(path, path.length - 1)];
        const fix = 'Write the path in call order, from an entry point to the target.';
        if (starts && !starts.has(first))
            found.push(['path', `The path starts at ${text_quote(first)}, which is no entry point.`, fix]);
        if (last !== symbolId)
            found.push(['path', `The path ends at ${text_quote(last)}, not at its target.`, fix]);
    }
    return found;
}
function checkGateTests({ gates, targetIds }) {
    const findings = [];
    const suggest = suggester(targetIds);
    const seen = new Set();
    for (let index = 0; index < gates.length; index++) {
        const gate = gates[index];
        if (!gate)
            continue;
        const report = (code, key, message, fix) => {
            findings.push({ code, at: ['expectedGateDecisions', index, key], message, fix });
        };
        const { targetSymbol, expectedDecision } = gate;
        if (seen.size === seen.add(gateKey(gate)).size) {
            const message = `The gate test of ${text_quote(gate.vulnId)}, ${text_quote(targetSymbol)} and ${text_quote(gate.requestedStatus)} is listed twice.`;
            report('duplicate-target', 'vulnId', message, 'Keep one of the two.');
        }
        if (!targetIds.has(targetSymbol)) {
            const near = fileOf(targetSymbol) === undefined ? suggest(targetSymbol) : '';
            const message = `The gate test names ${text_quote(targetSymbol)}, which is no target.${near}`;
            report('unknown-symbol', 'targetSymbol', message, 'Use the symbolId of a target.');
        }
        if (gate.expectedBlockedBy !== undefined && expectedDecision !== 'block') {
            const message = `expectedBlockedBy is set, but the expected decision is ${text_quote(expectedDecision)}.`;
            report('label-inconsistent', 'expectedBlockedBy', message, `Delete it, or expect ${text_quote('block')}.`);
        }
    }
    return findings;
}

;// CONCATENATED MODULE: ./src/dataset/manifest-checks.js




const CATEGORIES = ['positive', 'negative', 'contested'];
const CORPUS_FOLDER = /(?:^|\/)corpus\/(positive|negative|contested)\/(?!.*\/corpus\/)/;
function checkCategory(manifest, path, labels) {
    const category = textFieldOf(manifest, 'category') ?? '';
    if (!CATEGORIES.includes(category))
        return [];
    const findings = [];
    const report = (message, fix) => {
        findings.push({ code: 'category-mismatch', at: ['category'], message, fix });
    };
    const reachable = labels.targets.find((target) => target?.expected.reachable === true);
    if (category === 'positive' && !reachable && labels.allTargetsSound) {
        report('The sample is positive, but no target is labelled reachable.', 'Correct the category or the labels.');
    }
    if (category === 'negative' && reachable) {
        const message = `The sample is negative, but ${text_quote(reachable.symbolId)} is labelled reachable.`;
        report(message, 'Correct the category or the label.');
    }
    const folder = CORPUS_FOLDER.exec(path)?.[1];
    if (folder !== undefined && folder !== category) {
        const fix = `Correct the category, or move the sample to ${text_quote(`corpus/${category}/`)}.`;
        report(`The sample is ${category}, but lies in ${text_quote(`corpus/${folder}/`)}.`, fix);
    }
    return findings;
}
/** Findings for the ground truth, where it disagrees with the manifest. */
function checkManifestAgreement(manifest, truth, { gates }) {
    const findings = [];
    const [manifestId, truthId] = [textFieldOf(manifest, 'sampleId'), textFieldOf(truth, 'sampleId')];
    if (manifestId !== undefined && truthId !== undefined && manifestId !== truthId) {
        const message = `The sampleId is ${text_quote(truthId)} here, but ${text_quote(manifestId)} in the manifest.`;
        findings.push({
            code: 'sample-id-mismatch',
            at: ['sampleId'],
            message,
            fix: 'Use one id in both files.',
        });
    }
    if (!Array.isArray(fieldOf(manifest, 'vulnerabilities')))
        return findings;
    const vulnIds = new Set(listFieldOf(manifest, 'vulnerabilities').map((each) => textFieldOf(each, 'vulnId') ?? ''));
    const suggest = suggester(vulnIds);
    for (let index = 0; index < gates.length; index++) {
        const gate = gates[index];
        if (!gate)
            continue;
        const { vulnId } = gate;
        if (vulnIds.has(vulnId))
            continue;
        findings.push({
            code: 'unknown-symbol',
            at: ['expectedGateDecisions', index, 'vulnId'],
            message: `The manifest lists no vulnerability ${text_quote(vulnId)}.${suggest(vulnId)}`,
            fix: 'Correct the id, or add it to the vulnerabilities of the manifest.',
        });
    }
    return findings;
}
function checkArtifacts(manifest, listFiles) {
    const artifacts = listFieldOf(manifest, 'artifacts');
    if (artifacts.length === 0)
        return [];
    const files = listFiles();
    // macOS and editors disagree on how to spell an accented letter.
    const names = new Map([...files.keys()].map((name) => [name.normalize(), name]));
    const suggest = suggester([...names.keys()]);
    return artifacts.flatMap((artifact, index) => {
        const [written, hash] = [textFieldOf(artifact, 'path'), textFieldOf(artifact, 'hash')];
        if (written === undefined || hash === undefined)
            return [];
        const finding = (code, key, message, fix) => [
            { code, at: ['artifacts', index, key], message, fix },
        ];
        const path = external_node_path_namespaceObject.posix.normalize(written.replaceAll('\\', '/'));
        if (/^(\/|\.\.(\/|$)|[A-Za-z]:)/.test(path)) {
            const fix = 'Copy the file into the sample, and give its path from the sample folder.';
            return finding('unsafe-path', 'path', `The artifact path ${text_quote(written)} leaves the sample.`, fix);
        }
        const name = files.has(path) ? path : names.get(path.normalize());
        if (name === undefined) {
            const fix = 'Add the file, make sure that git does not ignore it, or correct the path.';
            return finding('artifact-hash', 'path', `The artifact ${text_quote(written)} is not in the sample.${suggest(path)}`, fix);
        }
        const digest = files.get(name)?.();
        const actual = `sha256:${digest ?? ''}`;
        if (digest === undefined || hash.toLowerCase() === actual)
            return [];
        const fix = `If the file is right, write ${text_quote(actual)}. If git changed its line ends, mark it ${text_quote('-text')} in .gitattributes.`;
        return finding('artifact-hash', 'hash', `The artifact ${text_quote(written)} does not have the listed hash.`, fix);
    });
}

;// CONCATENATED MODULE: ./src/dataset/sound-parts.js


function soundLabels({ value, raw, findings }) {
    if (value) {
        const { targets, entryPoints, expectedGateDecisions: gates = [] } = value;
        const targetIds = new Set();
        for (const { symbolId } of targets)
            targetIds.add(symbolId);
        return { targets, entryPoints, gates, targetIds, allTargetsSound: true, allEntryPointsSound: true };
    }
    const broken = new Set(findings.map(({ at }) => at.slice(0, 2).join('/')));
    // Where the list of findings was cut short, an item without one may still be broken.
    const trusted = findings.length < limits_LIMITS.problemsOfOneKindInFile;
    const soundItems = (list) => listFieldOf(raw, list).map((item, index) => trusted && !broken.has(`${list}/${String(index)}`) ? item : undefined);
    const targets = soundItems('targets');
    const entryPoints = soundItems('entryPoints');
    return {
        targets,
        entryPoints,
        gates: soundItems('expectedGateDecisions'),
        targetIds: new Set(listFieldOf(raw, 'targets').map((target) => textFieldOf(target, 'symbolId') ?? '')),
        allTargetsSound: targets.length > 0 && targets.every(Boolean),
        allEntryPointsSound: Array.isArray(fieldOf(raw, 'entryPoints')) && entryPoints.every(Boolean),
    };
}

;// CONCATENATED MODULE: ./src/dataset/validate.js

















const unknownManifestKeys = unknownKeyFinder(manifestSchema);
const unknownTruthKeys = unknownKeyFinder(truthSchema);
/** Finds every problem of a sample in one go: each check runs on whatever parts are sound. */
function validateSample(content) {
    const { manifest, truth, open } = withPlaceholders(readDocument(content, MANIFEST, manifestSchema), readDocument(content, GROUND_TRUTH, truthSchema));
    const validated = (problems, labelled) => ({
        manifestSource: { file: manifest.file, text: manifest.text },
        contested: isContested(manifest, truth),
        contestedIfChanged: labelled !== undefined && isContestedInKind(labelled),
        open,
        labelled,
        problems,
    });
    const tooMany = locate(truth, checkSizes(truth.raw));
    if (tooMany.length > 0)
        return validated([...manifest.problems, ...tooMany]);
    const labels = soundLabels(truth);
    const inArtifacts = checkArtifacts(manifest.raw, () => hashable(content));
    const graph = readGraph(content);
    const factsFile = take(content, RUNTIME_FACTS);
    const facts = factsFile && readRuntimeFacts(`${content.path}/${RUNTIME_FACTS}`, factsFile, labels.targetIds);
    const inManifest = unknownManifestKeys(manifest.raw).concat(open.size > 0 ? [] : checkCategory(manifest.raw, content.path, labels), inArtifacts);
    const inTruth = unknownTruthKeys(truth.raw).concat(checkManifestAgreement(manifest.raw, truth.raw, labels), checkLabels(labels, graph.value), graph.value ? checkAgainstGraph(labels, graph.value) : []);
    const problems = manifest.problems.concat(locate(manifest, inManifest), truth.problems, locate(truth, inTruth), graph.problems, facts?.problems ?? []);
    if (!manifest.value || !truth.value)
        return validated(problems);
    const request = requestOf(manifest.value, truth.value);
    const labelled = {
        manifest: manifest.value,
        truth: truth.value,
        truthSource: { file: truth.file, text: truth.text },
        request,
        facts: facts?.value,
        committed: graph.value && searchGraph(graph.value, request, facts?.value),
    };
    return validated(problems, labelled);
}
function hashable({ digests, unreadable }) {
    return new Map([...digests].map(([name, digest]) => [name, () => (unreadable.has(name) ? undefined : digest)]));
}
function take({ data }, name) {
    const content = data.get(name);
    data.delete(name);
    return content;
}
function readDocument(content, name, schema) {
    const file = `${content.path}/${name}`;
    const bytes = content.data.get(name);
    if (bytes)
        return readWrittenJson(file, bytes, schema);
    const fix = `Add it. ${text_quote('reach-groundtruth new')} drafts a whole sample.`;
    const problems = content.unreadable.has(name)
        ? []
        : [missingFile(content.path, name, content.digests, fix)];
    return { file, text: '', findings: [], problems };
}
function readGraph(content) {
    if (!content.data.has(GRAPH))
        return { problems: [] };
    return readGraphFile(`${content.path}/${GRAPH}`, take(content, GRAPH));
}
function missingFile(folder, name, digests, fix) {
    const near = suggestion(name, digests.keys()).replace('Did you mean', 'Is it misnamed as');
    const message = `The sample has no ${text_quote(name)}.${near}`;
    return error({ code: 'file-missing', file: `${folder}/${name}`, line: 1, message, fix });
}

;// CONCATENATED MODULE: ./src/dataset/load.js











const SAMPLES_BETWEEN_PAUSES = 100;
async function loadSamples(dataset, folders, needsGraph) {
    return (await readSamples(dataset.snapshot, folders)).map((sample) => inDataset(sample, dataset, needsGraph));
}
/** Reads and validates samples by themselves, one after another. */
async function readSamples(snapshot, folders) {
    const findLfsObject = lfsStore(snapshot.root);
    const samples = [];
    for (const folder of folders) {
        samples.push(sampleOf(snapshot, folder, await readSampleFiles(snapshot, folder, findLfsObject)));
        // Reading the disk never waits, and an interrupt is handled only when something does.
        if (samples.length % SAMPLES_BETWEEN_PAUSES === 0)
            await (0,promises_namespaceObject.setImmediate)();
    }
    return samples;
}
function sampleOf(snapshot, folder, files) {
    const { sampleId, version, language } = folder;
    const { inputs, signatures, digests: contentDigests } = files;
    const { open, labelled, manifestSource, contested, contestedIfChanged, problems: inFiles, } = validateSample(files);
    const found = files.problems.concat(inFiles);
    const sound = found.some(isError) ? undefined : labelled;
    const isDraft = open.size > 0;
    const problems = found
        .concat(isDraft ? draftProblem(folder.path, open) : [])
        .map((problem) => ({ ...problem, sampleId }));
    const read = (entry) => snapshot.read(entry, limitOf(nameIn(folder, entry)));
    const graph = async () => {
        const entry = inputs.find(({ name }) => name === GRAPH)?.entry;
        return entry && readGraphFile(entry.path, await read(entry)).value;
    };
    return {
        sampleId,
        version,
        language,
        folder,
        contentDigests,
        signatures,
        inputs,
        root: snapshot.root,
        read,
        graph,
        manifestSource,
        contested,
        contestedIfChanged,
        problems,
        labelled: isDraft ? undefined : sound,
        draft: isDraft && sound ? { ...sound, open } : undefined,
    };
}
/** The sample as it stands in a dataset: invalid if its id is a duplicate, or if it lacks a graph that it needs. */
function inDataset(sample, { duplicates }, needsGraph) {
    const { sampleId, folder, contentDigests, language = '' } = sample;
    const problems = [];
    if (!contentDigests.has(GRAPH) && needsGraph(language)) {
        const fix = `Make it with ${text_quote('reach-groundtruth import')}, or name a required analyzer for the language in analyzers.json.`;
        problems.push({ ...missingFile(folder.path, GRAPH, contentDigests, fix), sampleId });
    }
    const other = duplicates.get(folder);
    if (other) {
        const message = `The id ${text_quote(sampleId ?? '')} is also claimed by ${text_quote(other.path)}.`;
        const fix = 'Give the newer sample an id of its own, in both of its files.';
        problems.push(...locate(sample.manifestSource, [
            { code: 'duplicate-sample-id', at: ['sampleId'], sampleId, message, fix },
        ]));
    }
    return problems.length === 0
        ? sample
        : { ...sample, labelled: undefined, draft: undefined, problems: sample.problems.concat(problems) };
}

;// CONCATENATED MODULE: ./src/dataset/sample.js
function isValid(sample) {
    return sample?.labelled !== undefined;
}
/** What a sample asks of an annotator, if it is sound enough to be asked. */
function questionsOf({ labelled, draft }) {
    return labelled ?? draft;
}
/** Its id, or its path where the id cannot be read. */
function nameOf({ sampleId, folder }) {
    return sampleId ?? folder.path;
}
/** The names of the files in which two contents differ. */
function differingFiles(a, b) {
    if (a === b)
        return [];
    return [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name) !== b.get(name)).sort();
}
function haveSameContent(a, b) {
    return differingFiles(a.contentDigests, b.contentDigests).length === 0;
}

;// CONCATENATED MODULE: ./src/reach/gates.js
const BY_STATE = {
    not_affected: {
        U: 'block',
        SR: 'block',
        SU: 'warn',
        RO: 'block',
        RU: 'warn',
        CR: 'block',
        CU: 'allow',
        X: 'block',
    },
    affected: {
        U: 'warn',
        SR: 'allow',
        SU: 'warn',
        RO: 'allow',
        RU: 'warn',
        CR: 'allow',
        CU: 'warn',
        X: 'warn',
    },
};
const BY_TIER = {
    not_affected: { T1: 'block', T2: 'warn', T3: 'allow', T4: 'allow' },
    affected: { T1: 'warn', T2: 'allow', T3: 'allow', T4: 'allow' },
};
/** The gates that ran, in order. None runs after a block. */
function runGates(status, state, tier) {
    const first = {
        gate: 'LatticeState',
        decision: BY_STATE[status]?.[state] ?? 'allow',
        evidence: `${state} state`,
    };
    if (first.decision === 'block')
        return [first];
    const decision = BY_TIER[status]?.[tier] ?? 'allow';
    return [first, { gate: 'UncertaintyTier', decision, evidence: `${tier} uncertainty` }];
}
function decideGates(status, state, tier) {
    const steps = runGates(status, state, tier);
    const block = steps.find(({ decision }) => decision === 'block');
    if (block) {
        return {
            decision: 'block',
            blockedBy: block.gate,
            reason: `${block.evidence} incompatible with ${status}`,
        };
    }
    const warn = steps.find(({ decision }) => decision === 'warn');
    return warn
        ? { decision: 'warn', reason: `${warn.evidence} is weak evidence for ${status}` }
        : { decision: 'allow' };
}
/** A warning lets the status through, so it counts as an allow on both sides. */
function isFalseAllow(expected, actual) {
    return expected === 'block' && actual !== 'block';
}

;// CONCATENATED MODULE: ./src/evaluate/to-answer.js






// No answer is unknown, never a negative, and runtime facts do not speak for a silent analyzer.
const NO_ANSWER = {
    latticeState: 'U',
    reachable: null,
    bucket: 'unknown',
    confidence: null,
    pathLength: null,
    path: null,
    staticState: 'U',
    derived: true,
    ownReachable: null,
    bucketDerived: true,
};
/** The only place where runtime facts are joined to what an analyzer found. It sees no label. */
function toAnswer(request, evidence, facts, external) {
    if (evidence.kind === 'graph')
        return to_answer_fromGraph(request, evidence, facts, external);
    return evidence.kind === 'targets'
        ? to_answer_fromResult(request, evidence.result, facts)
        : fromFindings(request, evidence, facts);
}
function to_answer_fromGraph(request, { targets: found, uncertainty, witnesses }, facts, external) {
    const targets = request.targets.map(({ symbolId, purl }, at) => {
        const { staticState, pathLength, path, pathNames, purls } = itemAt(found, at);
        const record = facts?.get(symbolId);
        const { latticeState, reachable } = combineEvidence(staticState, record, purls, purl);
        return {
            latticeState,
            reachable,
            bucket: bucketOf(reachable, pathLength === 1, pathLength, record),
            confidence: CONFIDENCE[latticeState],
            pathLength,
            path,
            staticState,
            derived: true,
            pathNames,
            ownReachable: external ? REACHABLE[staticState] : undefined,
        };
    });
    const gates = request.gates.map(gateDecider(request, targets, uncertainty.aggregateTier));
    return { targets, gates, uncertainty, witnesses };
}
function to_answer_fromResult(request, result, facts) {
    const stated = new Map(result.targets.map((target) => [target.symbolId, target]));
    const complete = targetCompleter(request, facts);
    const targets = request.targets.map(({ symbolId }, at) => complete(at, stated.get(symbolId)));
    const statedGates = new Map(result.gates?.map((gate) => [gateKey(gate), gate]));
    const aggregateTier = result.uncertainty?.aggregateTier ?? 'T4';
    const decide = gateDecider(request, targets, aggregateTier);
    const gates = request.gates.map((question) => {
        const gate = statedGates.get(gateKey(question));
        return gate
            ? { decision: gate.decision, blockedBy: gate.blockedBy, reason: gate.reason }
            : decide(question);
    });
    return {
        targets,
        gates,
        uncertainty: result.uncertainty && { aggregateTier, riskScore: result.uncertainty.riskScore },
    };
}
/** A vulnerability's verdict stands for each of its targets. Scoring leaves out those that it does not speak of. */
function fromFindings(request, { verdicts }, facts) {
    const complete = targetCompleter(request, facts);
    const positions = new Map(request.targets.map(({ symbolId }, at) => [symbolId, at]));
    const vulnerabilities = vulnerabilitiesOf(request).map(({ vulnId, targets }, index) => {
        const { reachable, paths } = itemAt(verdicts, index);
        const pathTo = new Map(paths.map((path) => [positions.get(path.at(-1) ?? ''), path]));
        const answers = targets.map((at) => [at, complete(at, { reachable, path: pathTo.get(at) })]);
        return { vulnId, reachable, targets: new Map(answers) };
    });
    const byId = new Map(vulnerabilities.map((each) => [each.vulnId, each]));
    const gates = request.gates.map(({ vulnId, targetSymbol, requestedStatus }) => {
        const answer = byId.get(vulnId)?.targets.get(positions.get(targetSymbol) ?? -1) ?? NO_ANSWER;
        return decideGates(requestedStatus, answer.latticeState, 'T4');
    });
    const targets = request.targets.map((_, at) => complete(at, {
        reachable: anyReachable(vulnerabilities.filter((each) => each.targets.has(at)).map((each) => each.reachable)),
    }));
    return { targets, gates, vulnerabilities };
}
function gateDecider(request, targets, tier) {
    const states = new Map(request.targets.map(({ symbolId }, at) => [symbolId, itemAt(targets, at).latticeState]));
    return ({ requestedStatus, targetSymbol }) => decideGates(requestedStatus, states.get(targetSymbol) ?? 'U', tier);
}
/** Fills in what an analyzer's own word on a target leaves out. */
function targetCompleter({ entryPoints, targets }, facts) {
    const starts = new Set(entryPoints.filter(({ phase }) => phase !== 'test').map(({ symbolId }) => symbolId));
    return (at, stated) => {
        if (!stated)
            return NO_ANSWER;
        const { symbolId, purl } = itemAt(targets, at);
        const record = facts?.get(symbolId);
        const path = stated.path?.length ? stated.path : null;
        const pathLength = path?.length ?? null;
        const staticState = staticStateOf(stated, path !== null);
        const { latticeState, reachable } = stated.latticeState
            ? { latticeState: stated.latticeState, reachable: stated.reachable }
            : staticState === 'U'
                ? NO_ANSWER
                : combineEvidence(staticState, record, [], purl);
        return {
            latticeState,
            reachable,
            bucket: stated.bucket ?? bucketOf(reachable, starts.has(symbolId), pathLength, record),
            confidence: stated.confidence ?? null,
            pathLength,
            path,
            staticState,
            derived: stated.latticeState === undefined,
            ownReachable: stated.reachable,
            bucketDerived: stated.bucket === undefined,
        };
    };
}
function staticStateOf({ latticeState, reachable }, hasPath) {
    if (latticeState === 'X')
        return hasPath ? 'SR' : 'U';
    if (reachable === null || latticeState === 'U' || latticeState === 'RO' || latticeState === 'RU')
        return 'U';
    return reachable ? 'SR' : 'SU';
}

;// CONCATENATED MODULE: ./schema/result.schema.json
const result_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"AnalyzerResult","description":"What an external analyzer with the format \\"result\\" writes.","type":"object","required":["targets"],"properties":{"targets":{"type":"array","items":{"type":"object","required":["symbolId","reachable"],"properties":{"symbolId":{"type":"string"},"reachable":{"type":["boolean","null"]},"latticeState":{"$ref":"#/definitions/latticeState"},"bucket":{"$ref":"#/definitions/bucket"},"confidence":{"type":"number","minimum":0,"maximum":1},"path":{"type":["array","null"],"items":{"type":"string"}}}}},"gates":{"type":"array","items":{"type":"object","required":["vulnId","targetSymbol","requestedStatus","decision"],"properties":{"vulnId":{"type":"string"},"targetSymbol":{"type":"string"},"requestedStatus":{"$ref":"#/definitions/vexStatus"},"decision":{"$ref":"#/definitions/decision"},"blockedBy":{"type":"string"},"reason":{"type":"string"}}}},"uncertainty":{"type":"object","required":["aggregateTier","riskScore"],"properties":{"aggregateTier":{"$ref":"#/definitions/tier"},"riskScore":{"type":"number","minimum":0,"maximum":1}}}},"definitions":{"latticeState":{"enum":["U","SR","SU","RO","RU","CR","CU","X"]},"bucket":{"enum":["entrypoint","direct","runtime","unknown","unreachable"]},"vexStatus":{"enum":["affected","not_affected","under_investigation","fixed"]},"decision":{"enum":["allow","warn","block"]},"tier":{"enum":["T1","T2","T3","T4"]}}}');
;// CONCATENATED MODULE: ./src/formats/result.js






const result_schema = new Schema(result_schema_namespaceObject);
const readResult = (source) => {
    const { value: result, problems } = read_parseToolJson(source, result_schema);
    if (!result)
        return { problems };
    const repeats = [
        ...repeated('targets', result.targets, ({ symbolId }) => [symbolId, symbolId]),
        ...repeated('gates', result.gates ?? [], (gate) => [gateKey(gate), gate.targetSymbol]),
    ];
    return repeats.length > 0 ? { problems: locate(source, repeats) } : { value: { result }, problems };
};
function repeated(list, items, identify) {
    const seen = new Set();
    return items.flatMap((item, index) => {
        const [key, name] = identify(item);
        if (seen.size < seen.add(key).size)
            return [];
        const message = `${text_quote(list)} answers twice about ${text_quote(name)}.`;
        return [
            { code: 'duplicate-target', at: [list, index], message, fix: 'Give one answer to each question.' },
        ];
    });
}

;// CONCATENATED MODULE: ./src/scoring/attribution.js


/**
 * The expectations that an answer speaks of, each with its part of the answer. That is all of them, but for a scanner's
 * "reachable", which is about the vulnerability's targets that are labelled reachable, or about all if there is none.
 */
function attribute({ targets, expectedGateDecisions = [] }, answer) {
    const gates = expectedGateDecisions.map((gate, at) => [
        gate,
        itemAt(answer.gates, at),
    ]);
    if (!answer.vulnerabilities)
        return { targets: targets.map((target, at) => [target, itemAt(answer.targets, at)]), gates };
    const claims = concatenated(answer.vulnerabilities, ({ vulnId, reachable, targets: answers }) => {
        const all = [...answers].map(([at, actual]) => ({
            vulnId,
            reachable,
            actual,
            target: itemAt(targets, at),
        }));
        const meant = all.filter(({ target }) => target.expected.reachable === true);
        return reachable === true && meant.length > 0 ? meant : all;
    });
    const bySymbol = groupBy(claims, ({ target }) => target.symbolId);
    return {
        targets: targets.flatMap((target) => {
            const about = bySymbol.get(target.symbolId) ?? [];
            const verdict = anyReachable(about.map(({ reachable }) => reachable));
            const claim = about.find(({ reachable }) => reachable === verdict);
            return claim ? [[target, claim.actual]] : [];
        }),
        gates: gates.filter(([gate]) => bySymbol.get(gate.targetSymbol)?.some(({ vulnId }) => vulnId === gate.vulnId)),
    };
}

;// CONCATENATED MODULE: ./src/scoring/compare.js

// The sliver makes the bound inclusive in binary arithmetic, where 0.9 - 0.85 exceeds 0.05.
const TOLERANCE = 0.05 + 1e-9;
function isClose(a, b) {
    return Math.abs(a - b) <= TOLERANCE;
}
function holds({ mismatches }) {
    return mismatches.length === 0;
}
function expectationsOf({ targets, gates, uncertainty }) {
    return uncertainty ? [...targets, ...gates, uncertainty] : [...targets, ...gates];
}
function targetsBySymbol({ targets }) {
    return new Map(targets.map((target) => [target.expected.symbolId, target]));
}
function compare(truth, answer, hasRuntimeFacts) {
    const answered = attribute(truth, answer);
    const targets = answered.targets.map(([target, actual]) => compareTarget(target, actual, hasRuntimeFacts));
    const gates = answered.gates.map(([gate, actual]) => compareGate(gate, actual));
    const uncertainty = truth.expectedUncertainty &&
        answer.uncertainty &&
        compareUncertainty(truth.expectedUncertainty, answer.uncertainty);
    const allHold = targets.every(holds) && gates.every(holds) && (!uncertainty || holds(uncertainty));
    return { holds: allHold, targets, gates, uncertainty, witnesses: answer.witnesses };
}
/** What precision and recall count: an external analyzer's own answer, and else the join with runtime facts. */
function creditedAnswer({ ownReachable, reachable }) {
    return ownReachable === undefined ? reachable : ownReachable;
}
/** Whether it lowers F1. It may hold all the same, where runtime facts make up for the analyzer's miss. */
function isMiscounted({ kind, expected, actual }) {
    if (kind !== 'target' || expected.expected.reachable === null)
        return false;
    return expected.expected.reachable !== (creditedAnswer(actual) === true);
}
function compareTarget(target, actual, hasRuntimeFacts) {
    const { latticeState, reachable, confidence } = target.expected;
    const staticHalf = latticeState === 'CR' ? 'SR' : latticeState === 'CU' ? 'SU' : undefined;
    const unconfirmable = staticHalf !== undefined && !hasRuntimeFacts && actual.derived;
    const mismatches = [];
    if (!unconfirmable || actual.latticeState !== staticHalf) {
        const bothUnknown = latticeState === 'U' && actual.latticeState === 'U';
        if (actual.latticeState !== latticeState)
            mismatches.push('latticeState');
        if (actual.reachable !== reachable && !bothUnknown)
            mismatches.push('reachable');
        if (actual.confidence !== null && !isClose(actual.confidence, confidence))
            mismatches.push('confidence');
    }
    return { kind: 'target', expected: target, actual, mismatches, unconfirmable };
}
function compareGate(expected, actual) {
    const mismatches = [];
    if (actual.decision !== expected.expectedDecision)
        mismatches.push('decision');
    if (expected.expectedBlockedBy !== undefined && actual.blockedBy !== expected.expectedBlockedBy) {
        mismatches.push('blockedBy');
    }
    return { kind: 'gate', expected, actual, mismatches };
}
function compareUncertainty({ aggregateTier, riskScore }, actual) {
    const mismatches = [];
    if (actual.aggregateTier !== aggregateTier)
        mismatches.push('aggregateTier');
    if (!isClose(actual.riskScore, riskScore))
        mismatches.push('riskScore');
    return { kind: 'uncertainty', expected: { aggregateTier, riskScore }, actual, mismatches };
}

;// CONCATENATED MODULE: ./src/model/rates.js
const FRACTIONS = {
    precision: (n) => [n.truePositives, n.truePositives + n.falsePositives],
    recall: (n) => [n.truePositives, n.truePositives + n.falseNegatives],
    f1: (n) => [2 * n.truePositives, 2 * n.truePositives + n.falsePositives + n.falseNegatives],
    staticRecall: (n) => [n.staticTruePositives, n.truePositives + n.falseNegatives],
    stateAccuracy: (n) => [n.correctStates, n.comparedStates],
    bucketAccuracy: (n) => [n.correctBuckets, n.comparedBuckets ?? n.targets],
    gateAccuracy: (n) => [n.correctGates, n.gateTests],
    falseAllow: (n) => [n.falseAllows, n.expectedBlocks],
    falseBlock: (n) => [n.falseBlocks, n.expectedAllows],
    witnessRecall: (n) => [n.reachedWitnesses ?? 0, n.witnesses ?? 0],
};
const RATE_NAMES = Object.keys(FRACTIONS);
const RATE_TITLES = {
    precision: 'Precision',
    recall: 'Recall',
    f1: 'F1',
    staticRecall: 'Static recall',
    stateAccuracy: 'State accuracy',
    bucketAccuracy: 'Bucket accuracy',
    gateAccuracy: 'Gate accuracy',
    falseAllow: 'False allows',
    falseBlock: 'False blocks',
    witnessRecall: 'Witness recall',
};
function fractionOf(name, counts) {
    return FRACTIONS[name](counts);
}

;// CONCATENATED MODULE: ./src/scoring/metrics.js



/** Summed over all targets and gate tests, not averaged over samples. */
function metrics(outcomes) {
    const counts = {
        targets: 0,
        truePositives: 0,
        falsePositives: 0,
        falseNegatives: 0,
        staticTruePositives: 0,
        comparedStates: 0,
        correctStates: 0,
        comparedBuckets: 0,
        correctBuckets: 0,
        gateTests: 0,
        correctGates: 0,
        expectedBlocks: 0,
        falseAllows: 0,
        expectedAllows: 0,
        falseBlocks: 0,
        witnesses: 0,
        reachedWitnesses: 0,
    };
    for (const { targets, gates, witnesses = [] } of outcomes) {
        for (const target of targets)
            countTarget(counts, target);
        for (const gate of gates)
            countGate(counts, gate);
        counts.witnesses += witnesses.length;
        for (const { reached } of witnesses)
            if (reached)
                counts.reachedWitnesses++;
    }
    return { ...ratesOf(counts), counts };
}
/** The outcome as if some of its expectations had been answered rightly, as far as F1 and gate accuracy go. */
function countedAsRight({ targets, gates }, excused) {
    return {
        targets: targets.map((each) => excused.has(each)
            ? { ...each, actual: { ...each.actual, ownReachable: each.expected.expected.reachable } }
            : each),
        gates: gates.map((each) => excused.has(each) ? { ...each, actual: { decision: each.expected.expectedDecision } } : each),
    };
}
/** The metrics of several groups together. */
function addUp(groups) {
    const { counts } = metrics([]);
    for (const group of groups)
        for (const name of Object.keys(counts))
            counts[name] = (counts[name] ?? 0) + (group[name] ?? 0);
    return { ...ratesOf(counts), counts };
}
function countTarget(counts, { expected: { expected: label }, actual, unconfirmable }) {
    counts.targets++;
    if (label.reachable === true) {
        if (creditedAnswer(actual) === true)
            counts.truePositives++;
        else
            counts.falseNegatives++;
        if (actual.staticState === 'SR')
            counts.staticTruePositives++;
    }
    else if (label.reachable === false && creditedAnswer(actual) === true)
        counts.falsePositives++;
    if (!actual.bucketDerived) {
        counts.comparedBuckets++;
        if (label.bucket === actual.bucket)
            counts.correctBuckets++;
    }
    if (unconfirmable)
        return;
    counts.comparedStates++;
    if (label.latticeState === actual.latticeState)
        counts.correctStates++;
}
function countGate(counts, { expected: { expectedDecision }, actual: { decision } }) {
    counts.gateTests++;
    if (decision === expectedDecision)
        counts.correctGates++;
    if (isFalseAllow(expectedDecision, decision))
        counts.falseAllows++;
    if (expectedDecision === 'block')
        counts.expectedBlocks++;
    else {
        counts.expectedAllows++;
        if (decision === 'block')
            counts.falseBlocks++;
    }
}
function ratesOf(counts) {
    return mapRates((name) => {
        const [part, whole] = fractionOf(name, counts);
        return whole === 0 ? null : part / whole;
    });
}
function subtract(later, earlier) {
    return mapRates((name) => {
        const [a, b] = [later[name] ?? null, earlier[name] ?? null];
        return a === null || b === null ? null : a - b;
    });
}
function mapRates(valueOf) {
    return Object.fromEntries(RATE_NAMES.map((name) => [name, valueOf(name)]));
}

;// CONCATENATED MODULE: ./src/library/index.js

















/** Problems name absolute files, but an analyzer's `paths` count from the repository root. */
function snapshotOf(folder) {
    return diskCopy({ ...findPlace(process.cwd(), folder), dataset: (0,external_node_path_namespaceObject.resolve)(folder).replaceAll('\\', '/') });
}
/** Reads and validates a dataset. An invalid sample is not among `samples`, so assert on `problems` too. */
async function loadDataset(folder) {
    const dataset = await openDataset(snapshotOf(folder));
    const refusals = datasetRefusals({ head: { dataset } });
    if (refusals.length > 0)
        return { samples: [], problems: refusals };
    const config = await readAnalyzers(dataset);
    const all = await loadSamples(dataset, dataset.folders, needsGraph(config));
    const samples = all
        .filter(isValid)
        .map(({ folder: { path }, labelled: { manifest, truth, request, facts } }) => {
        return { sampleId: truth.sampleId, path, manifest, groundTruth: truth, request, runtimeFacts: facts };
    });
    return {
        samples,
        problems: [...dataset.problems, ...config.problems, ...all.flatMap(({ problems }) => problems)],
    };
}
/** The built-in analyzer's answer; or, given your analyzer's result, that result completed as the check would. */
async function analyze(sample, result) {
    // The caller may have changed the questions or the facts.
    const request = { ...sample.request, vulnerabilities: sample.request.vulnerabilities ?? [] };
    const evidence = result
        ? evidenceOfResult(sample, request, result)
        : await evidenceOfGraph(sample, request);
    return toAnswer(request, evidence, sample.runtimeFacts, Boolean(result));
}
async function evidenceOfGraph(sample, request) {
    const dataset = await openDataset(snapshotOf(sample.path), { includeTop: true });
    const [loaded] = await loadSamples(dataset, dataset.folders, () => true);
    const graph = isValid(loaded) ? await loaded.graph() : undefined;
    if (graph)
        return searchGraph(graph, request, sample.runtimeFacts);
    const problem = loaded?.problems.find(isError);
    throw new problem_CannotRun(`${text_quote(sample.sampleId)} cannot be analyzed. ${problem?.message ?? ''}`, problem?.fix ?? '');
}
function evidenceOfResult({ sampleId, manifest }, request, result) {
    const { value, problems } = readResult({ file: 'result', text: JSON.stringify(result) }, manifest.language);
    if (!value)
        throw new problem_CannotRun(`The result for ${text_quote(sampleId)} is not valid. ${problems[0]?.message ?? ''}`, problems[0]?.fix ?? '');
    const evidence = toEvidence(value, { request });
    if (isFailure(evidence))
        throw new problem_CannotRun(`On ${text_quote(sampleId)}, the analyzer ${evidence.cause}.`, evidence.fix);
    return evidence;
}
/** Compares an answer with the sample's labels. */
function library_compare(sample, answer) {
    return compare(sample.groundTruth, answer, sample.runtimeFacts !== undefined);
}

var __webpack_exports__analyze = __webpack_exports__.ns;
var __webpack_exports__compare = __webpack_exports__.UD;
var __webpack_exports__join = __webpack_exports__.fj;
var __webpack_exports__loadDataset = __webpack_exports__.Zh;
var __webpack_exports__meet = __webpack_exports__.A0;
var __webpack_exports__metrics = __webpack_exports__.qd;
export { __webpack_exports__analyze as analyze, __webpack_exports__compare as compare, __webpack_exports__join as join, __webpack_exports__loadDataset as loadDataset, __webpack_exports__meet as meet, __webpack_exports__metrics as metrics };
