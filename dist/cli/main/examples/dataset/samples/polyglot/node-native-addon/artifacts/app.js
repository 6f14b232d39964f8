const addon = require('./addon.node');

function main() {
  console.log(addon.label('parcel'));
}

main();
