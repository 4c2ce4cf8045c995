"""What the window can show. The first scene is the backdrop; menus stack on it."""
