var path = require('path');
console.log(/leeks?/.test(path.sep));
