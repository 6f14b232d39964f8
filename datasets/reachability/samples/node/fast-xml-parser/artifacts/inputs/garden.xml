<garden><bed side="north">leek</bed></garden>
